"""moto, standing in for AWS. It keeps nothing, so secrets are stored again at each start."""

import sys
from collections.abc import Mapping
from pathlib import Path

import boto3
from botocore.config import Config

from infra.local.network import LOOPBACK, answers
from infra.local.supervisor import Service, python_env

STAGE = "local"
REGION = "us-east-1"

# Importing SSM takes seconds. Done up front, it overlaps with Postgres's start.
_SERVE = "import moto.ssm.responses, moto.server; moto.server.main()"


def service(cwd: Path, port: int, secrets: Mapping[str, str]) -> Service:
    url = f"http://{LOOPBACK}:{port}"
    env = {name: value for name, value in python_env().items() if not name.startswith("AWS_")}
    return Service(
        name="moto",
        command=[sys.executable, "-P", "-c", _SERVE, "-H", LOOPBACK, "-p", str(port)],
        cwd=cwd,
        env={**env, "AWS_EC2_METADATA_DISABLED": "true", "MOTO_EC2_LOAD_DEFAULT_AMIS": "false"},
        is_ready=lambda: answers(f"{url}/moto-api/data.json"),
        once_ready=lambda: _store_secrets(url, secrets),
    )


def _store_secrets(url: str, secrets: Mapping[str, str]) -> None:
    ssm = boto3.client(
        "ssm",
        endpoint_url=url,
        region_name=REGION,
        aws_access_key_id="local",
        aws_secret_access_key="local",
        config=Config(proxies={}),
    )
    for name, value in secrets.items():
        ssm.put_parameter(
            Name=f"/partyline/{STAGE}/{name}", Value=value, Type="SecureString", Overwrite=True
        )
    ssm.close()
