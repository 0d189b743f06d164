"""moto, standing in for AWS. It keeps nothing, so it is filled again at each start."""

import json
import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Literal

import boto3
from botocore.config import Config

from infra.gateway.resources import Resources
from infra.local.network import LOOPBACK, answers
from infra.local.supervisor import Service, python_env
from infra.manifest import QUEUE, read_manifest
from infra.paths import ROOT

STAGE = "local"
REGION = "us-east-1"

# Importing SSM takes seconds. Done up front, it overlaps with Postgres's start.
_SERVE = "import moto.ssm.responses, moto.server; moto.server.main()"
_QUEUE_KEYS = ("MessageRetentionPeriod", "RedrivePolicy", "VisibilityTimeout")


def service(cwd: Path, port: int, secrets: Mapping[str, str]) -> Service:
    url = f"http://{LOOPBACK}:{port}"
    env = {name: value for name, value in python_env().items() if not name.startswith("AWS_")}
    return Service(
        name="moto",
        command=[sys.executable, "-P", "-c", _SERVE, "-H", LOOPBACK, "-p", str(port)],
        cwd=cwd,
        env={**env, "AWS_EC2_METADATA_DISABLED": "true", "MOTO_EC2_LOAD_DEFAULT_AMIS": "false"},
        is_ready=lambda: answers(f"{url}/moto-api/data.json"),
        once_ready=lambda: _fill(url, secrets),
    )


def client(service: Literal["s3", "sqs", "ssm"], url: str) -> Any:
    return boto3.Session().client(
        service,
        endpoint_url=url,
        region_name=REGION,
        aws_access_key_id="local",
        aws_secret_access_key="local",
        config=Config(proxies={}, retries={"total_max_attempts": 1}),
    )


def _fill(url: str, secrets: Mapping[str, str]) -> None:
    with closing(client("ssm", url)) as ssm:
        for name, value in secrets.items():
            ssm.put_parameter(
                Name=f"/partyline/{STAGE}/{name}", Value=value, Type="SecureString", Overwrite=True
            )
    resources = Resources(read_manifest(ROOT / "serverless.yml", stage=STAGE), url)
    declared = resources.manifest.resources.items()
    with closing(client("sqs", url)) as sqs, closing(client("s3", url)) as s3:
        # A dead-letter queue has to exist before the queue that names it.
        for logical_id, each in sorted(
            declared, key=lambda it: "RedrivePolicy" in it[1].properties
        ):
            name, properties = resources.name(logical_id), resources.resolve(each.properties)
            if each.type == QUEUE:
                _create_queue(sqs, name, properties)
            else:
                _create_bucket(s3, name, properties)


def _create_queue(sqs: Any, name: str, properties: Mapping[str, Any]) -> None:
    attributes = {key: json.dumps(properties[key]) for key in _QUEUE_KEYS if key in properties}
    sqs.create_queue(QueueName=name, Attributes=attributes)


def _create_bucket(s3: Any, name: str, properties: Mapping[str, Any]) -> None:
    """Without its lifecycle rules, which moto would not run."""
    s3.create_bucket(Bucket=name)
    if block := properties.get("PublicAccessBlockConfiguration"):
        s3.put_public_access_block(Bucket=name, PublicAccessBlockConfiguration=block)
