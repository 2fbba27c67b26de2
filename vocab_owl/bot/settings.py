"""The operator's settings, from the environment or .env."""

import logging
import os
import re
from contextlib import suppress
from ipaddress import IPv6Network
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from vocab_owl.core.errors import OwlError

LOCAL = "local"
TELEGRAMS_OWN_API = "https://api.telegram.org"
_PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")

log = logging.getLogger(__name__)


def learner_id(text: str) -> str:
    """It names a folder too, so nothing else may pass."""
    if not re.fullmatch(rf"{LOCAL}|[1-9][0-9]{{0,18}}", text):
        raise ValueError(f"must be a Telegram id or '{LOCAL}'")
    return text


def _address(*schemes: str, is_root: bool = True) -> AfterValidator:
    def check(text: str) -> str:
        try:
            parts = urlsplit(text.strip())
            usable = parts.scheme in schemes and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise ValueError(
                f"must be an address that starts with {' or '.join(f'{each}://' for each in schemes)}"
            )
        return text.strip().rstrip("/") if is_root else text.strip()

    return AfterValidator(check)


WebAddress = Annotated[str, _address("http", "https")]
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: WebAddress = TELEGRAMS_OWN_API
    telegram_proxy: Annotated[str, _address(*_PROXY_SCHEMES)] | None = None
    telegram_webhook_url: Annotated[str, _address("https", "http", is_root=False)] | None = None
    telegram_webhook_secret: SecretStr | None = None
    owl_webhook_host: str = "127.0.0.1"
    owl_webhook_port: int = Field(default=8080, ge=1, le=65535)
    owl_allowed_users: str = ""
    owl_data_dir: Folder = Field(default_factory=lambda: user_data_path("vocab-owl", appauthor=False))
    owl_database_url: str | None = None
    owl_ielts_dir: Folder | None = None
    owl_owner: Annotated[str, AfterValidator(learner_id)] = LOCAL
    owl_timezone: str = "Asia/Shanghai"
    owl_send_rate: float = Field(default=30, ge=0, allow_inf_nan=False)
    owl_downloads: bool = True
    owl_ecdict_url: Annotated[str, _address("https", "http", is_root=False)] | None = None
    hf_endpoint: str | None = None  # other programs read it too, so a bad one fails only the download
    owl_llm_url: WebAddress | None = None
    owl_llm_model: str = ""
    owl_llm_key: SecretStr = SecretStr("")

    @property
    def token(self) -> str:
        return self.telegram_bot_token.get_secret_value().strip() if self.telegram_bot_token else ""

    @property
    def database_url(self) -> str:
        return self.owl_database_url or f"sqlite:///{self.owl_data_dir / 'owl.db'}"

    @property
    def dictionaries(self) -> Path:
        return self.owl_data_dir / "dictionaries"

    @property
    def images(self) -> Path:
        return self.owl_data_dir / "images"

    @property
    def voices(self) -> Path:
        return self.owl_data_dir / "voices"

    @property
    def backups(self) -> Path:
        return self.owl_data_dir / "backups"

    @property
    def heartbeat(self) -> Path:
        return self.owl_data_dir / "heartbeat"

    def learner_folder(self, learner: str) -> Path:
        return self.owl_data_dir / "learners" / learner

    def sent_files(self, learner: str) -> Path:
        return self.learner_folder(learner) / "files"

    def ielts_folder(self, learner: str) -> Path:
        if self.owl_ielts_dir and learner == self.owl_owner:
            return self.owl_ielts_dir
        return self.learner_folder(learner) / "ielts"

    def admits(self, learner: str) -> bool:
        return self.owl_allowed_users == "*" or f",{learner}," in f",{self.owl_allowed_users},"

    @field_validator("telegram_bot_token")
    @classmethod
    def _token_is_one_word(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[\w:.-]*", token.get_secret_value().strip(), re.ASCII):
            raise ValueError("is not a token; copy it again from @BotFather")
        return token

    @field_validator("telegram_webhook_secret")
    @classmethod
    def _secret_suits_telegram(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
            raise ValueError("must be at most 256 letters, digits, _ and -")
        return secret

    @field_validator("owl_allowed_users")
    @classmethod
    def _ids_or_star(cls, text: str) -> str:
        ids = re.findall(r"[^\s,，]+", text)
        if not all(re.fullmatch(r"\*|[0-9]+", each) for each in ids):
            raise ValueError("must be numeric Telegram ids separated by commas, or *")
        return "*" if "*" in ids else ",".join(ids)

    @field_validator("owl_database_url")
    @classmethod
    def _sqlite_or_postgres(cls, url: str | None) -> str | None:
        if url and not re.match(r"sqlite(\+\w+)?:///(?!:memory:).|postgres(ql)?(\+\w+)?://", url):
            raise ValueError("must look like sqlite:///path/owl.db or postgresql://user:password@host/name")
        return url

    @field_validator("owl_timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (KeyError, ValueError, OSError) as error:
            raise ValueError("must be a time zone such as Asia/Shanghai") from error


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]  # never its input, which may be a secret
        reason = problem["msg"].removeprefix("Value error, ").replace("Input should", "must")
        raise OwlError(f"{str(problem['loc'][0]).upper()} {reason}.") from None
    except UnicodeDecodeError:
        raise OwlError(".env must be saved as UTF-8.") from None


def drop_unusable_proxies() -> None:
    """httpx refuses to start on a proxy variable that it cannot use, such as a desktop's socks://."""
    dropped = [
        name
        for name, value in os.environ.items()
        if name.lower() in ("all_proxy", "http_proxy", "https_proxy")
        and "://" in value
        and value.partition("://")[0].lower() not in _PROXY_SCHEMES
    ]
    for name in dropped:
        del os.environ[name]
    if dropped:
        log.warning("Ignoring %s: a proxy must start with socks5:// or http://.", " and ".join(dropped))
    for name, value in os.environ.items():
        if name.lower() == "no_proxy":
            os.environ[name] = ",".join(filter(None, map(_usable_exception, value.split(","))))


def _usable_exception(host: str) -> str:
    """An entry of NO_PROXY as httpx takes it: IPv6 without brackets. Empty for an IPv6 range, or for junk."""
    host = host.strip()
    with suppress(ValueError):
        network = IPv6Network(re.sub(r"^\[|\](:\d+)?", "", host))
        return str(network.network_address) if network.num_addresses == 1 else ""
    return host if re.fullmatch(r"(\w+://)?[\w.*/-]+(:\d{1,5})?", host, re.ASCII) else ""
