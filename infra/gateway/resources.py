"""The local names of serverless.yml's queues and buckets. They outlast a restart of moto."""

from dataclasses import dataclass
from typing import Any

from infra.manifest import BUCKET, QUEUE, Function, Manifest

ACCOUNT_ID = "123456789012"  # moto's


@dataclass(frozen=True)
class Resources:
    manifest: Manifest
    aws_url: str

    def name(self, logical_id: str) -> str:
        return f"{self.manifest.service}-{self.manifest.stage}-{logical_id}".lower()

    def queue_url(self, arn: str) -> str:
        return f"{self.aws_url}/{ACCOUNT_ID}/{arn.rpartition(':')[2]}"

    def resolve(self, value: Any) -> Any:
        """Works out `Ref` and the `Arn` attribute, as CloudFormation would."""
        match value:
            case {"Ref": str(target)} if self._type(target) == BUCKET:
                return self.name(target)
            case {"Ref": str(target)} if self._type(target) == QUEUE:
                return self.queue_url(self.name(target))
            case {"Fn::GetAtt": [str(target), "Arn"]} if self._type(target) == QUEUE:
                return f"arn:aws:sqs:{self.manifest.region}:{ACCOUNT_ID}:{self.name(target)}"
            case dict():
                return {key: self.resolve(item) for key, item in value.items()}
        return value

    def environment(self, function: Function) -> dict[str, str]:
        """The function's variables that name a queue or a bucket."""
        resolved = self.resolve(dict(function.intrinsic_environment))
        return {name: value for name, value in resolved.items() if isinstance(value, str)}

    def buckets_of(self, function: Function) -> set[str]:
        buckets = {
            self.name(each) for each in self.manifest.resources if self._type(each) == BUCKET
        }
        return buckets & set(self.environment(function).values())

    def _type(self, logical_id: str) -> str | None:
        resource = self.manifest.resources.get(logical_id)
        return resource.type if resource else None
