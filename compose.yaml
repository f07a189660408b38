services:
  estoc:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    # Commands under way get 25 seconds to finish.
    stop_grace_period: 30s
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  data:
