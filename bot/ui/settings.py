"""What the host sets, in the environment or in `.env`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = None
    database_url: str = "sqlite+aiosqlite:///data/estoc.db"
    log_level: LogLevel = "INFO"
    message_content_intent: bool = False
    workers: PositiveInt = 1
