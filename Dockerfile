FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

COPY requirements.txt /src/
RUN pip install -r /src/requirements.txt
COPY . /src
RUN pip install --no-deps /src \
    && useradd --uid 1000 estoc \
    && install -d -o estoc -g estoc /data

USER estoc
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite+aiosqlite:////data/estoc.db

ENTRYPOINT ["estoc"]
CMD ["run"]
