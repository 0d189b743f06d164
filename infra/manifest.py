"""serverless.yml as typed data: the functions, their events, and the queues and buckets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

# A value that only CloudFormation can work out, in its long form: {"Ref": "Queue"}.
Intrinsic = Mapping[str, Any]

QUEUE, BUCKET = "AWS::SQS::Queue", "AWS::S3::Bucket"
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "ANY")
SECONDS_IN = {"minute": 60, "hour": 3600, "day": 86400}
RATE = re.compile(r"rate\(([1-9]\d*) (minute|hour|day)s?\)")
# Innermost first. ${AWS::Region} and ${Queue.Arn} are CloudFormation's and do not match.
VARIABLE = re.compile(r"\$\{(\w+:(?!:)[^{}]*)\}")
INCLUDE = re.compile(r"\$\{file\((.+)\)\}")
ALTERNATIVE = re.compile(r"""\s*('[^']*'|"[^"]*"|[^,]+)""")


class ManifestError(Exception):
    pass


@dataclass(frozen=True)
class Route:
    method: str
    path: str

    @property
    def key(self) -> str:
        return f"{self.method} {self.path}"


@dataclass(frozen=True)
class Schedule:
    seconds: float


@dataclass(frozen=True)
class Queue:
    arn: str | Intrinsic
    batch_size: int = 10
    reports_failures: bool = False


@dataclass(frozen=True)
class Resource:
    type: str
    properties: Mapping[str, Any]


@dataclass(frozen=True)
class Function:
    name: str
    handler: str
    timeout: float = 6
    memory_size: int = 1024
    environment: Mapping[str, str] = field(default_factory=dict)
    intrinsic_environment: Mapping[str, Intrinsic] = field(default_factory=dict)
    routes: tuple[Route, ...] = ()
    schedules: tuple[Schedule, ...] = ()
    queues: tuple[Queue, ...] = ()

    @property
    def module(self) -> str:
        return self.handler.rpartition(".")[0].replace("/", ".")


@dataclass(frozen=True)
class Manifest:
    folder: Path
    service: str
    stage: str
    region: str
    environment: Mapping[str, str]
    functions: Mapping[str, Function]
    resources: Mapping[str, Resource] = field(default_factory=dict)


def read_manifest(
    path: Path, variables: Mapping[str, str] | None = None, stage: str = "local"
) -> Manifest:
    """`variables` answers `${env:X}`. Without it, the functions' environments are left out."""
    try:
        source = _Source(read_document(path), variables, stage)
        manifest = Manifest(
            folder=path.resolve().parent,
            service=source.get("service"),
            stage=stage,
            region=source.get("provider.region", "us-east-1"),
            environment=_texts(source.environment("provider")),
            functions={name: _function(source, name) for name in source.raw("functions") or {}},
            resources=_resources(source),
        )
        _refuse_repeated_routes(manifest)
    except (OSError, yaml.YAMLError, ManifestError) as error:
        raise ManifestError(f"{path.name}: {error}") from error
    return manifest


def read_document(path: Path) -> Any:
    """The file with its variables unresolved, and a list of `resources` files merged into one."""
    document = yaml.load(path.read_text("utf-8"), _Loader)
    if isinstance(document, dict) and isinstance(parts := document.get("resources"), list):
        document["resources"] = {}
        for part in parts:
            if include := INCLUDE.fullmatch(str(part)):
                part = read_document(path.parent / include[1])
            for section, entries in part.items():
                document["resources"].setdefault(section, {}).update(entries)
    return document


class _Loader(yaml.SafeLoader):
    pass


def _long_form(loader: yaml.SafeLoader, tag: str, node: yaml.Node) -> Intrinsic:
    key = tag if tag in ("Ref", "Condition") else f"Fn::{tag}"
    if isinstance(node, yaml.SequenceNode):
        return {key: loader.construct_sequence(node, deep=True)}
    if isinstance(node, yaml.MappingNode):
        return {key: loader.construct_mapping(node, deep=True)}
    return {key: node.value.split(".", 1) if tag == "GetAtt" else node.value}


_Loader.add_multi_constructor("!", _long_form)


@dataclass(frozen=True)
class _Source:
    """Resolves variables on demand, so parts that nobody reads may use any the framework has."""

    document: Any
    variables: Mapping[str, str] | None
    stage: str

    def raw(self, address: str) -> Any:
        value = self.document
        for key in address.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def get(self, address: str, default: Any = None, trail: tuple[str, ...] = ()) -> Any:
        if address in trail:
            raise ManifestError(f"{address} refers to itself")
        value = self.resolve(self.raw(address), (*trail, address))
        return default if value is None else value

    def environment(self, owner: str) -> dict[str, Any]:
        return {} if self.variables is None else dict(self.get(f"{owner}.environment", {}))

    def resolve(self, value: Any, trail: tuple[str, ...]) -> Any:
        if isinstance(value, dict):
            return {key: self.resolve(item, trail) for key, item in value.items()}
        if isinstance(value, list):
            return [self.resolve(item, trail) for item in value]
        while isinstance(value, str) and (match := VARIABLE.search(value)):
            found = self._first_defined(match[1], trail)
            if match[0] == value:
                return found
            value = value[: match.start()] + _text(found) + value[match.end() :]
        return value

    def _first_defined(self, expression: str, trail: tuple[str, ...]) -> Any:
        for alternative in ALTERNATIVE.findall(expression):
            if (found := self._look_up(alternative.strip(), trail)) is not None:
                return found
        raise ManifestError(f"${{{expression}}} in {trail[-1]} has no value")

    def _look_up(self, term: str, trail: tuple[str, ...]) -> Any:
        kind, colon, name = term.partition(":")
        if not colon or term[0] in "'\"":
            return yaml.safe_load(term)
        if kind == "env":
            return (self.variables or {}).get(name)
        if kind == "self":
            return self.get(name, trail=trail)
        return self.stage if term in ("sls:stage", "opt:stage") else None


def _function(source: _Source, name: str) -> Function:
    here = f"functions.{name}"
    handler = source.get(f"{here}.handler")
    if not isinstance(handler, str) or "." not in handler:
        raise ManifestError(f"{here} needs a handler of the form module.function")
    environment = source.environment("provider") | source.environment(here)

    def setting(key: str, default: int) -> Any:
        return source.get(f"{here}.{key}") or source.get(f"provider.{key}", default)

    def events(kind: str) -> list[Any]:
        listed = source.raw(f"{here}.events") or []
        found = [source.resolve(event[kind], (here,)) for event in listed if kind in event]
        return [each for each in found if not isinstance(each, dict) or each.get("enabled", True)]

    return Function(
        name=name,
        handler=handler,
        timeout=float(setting("timeout", 6)),
        memory_size=int(setting("memorySize", 1024)),
        environment=_texts(environment),
        intrinsic_environment={k: v for k, v in environment.items() if isinstance(v, dict)},
        routes=tuple(_route(event, here) for event in events("httpApi")),
        schedules=tuple(each for event in events("schedule") for each in _schedules(event, here)),
        queues=tuple(_queue(event) for event in events("sqs")),
    )


def _route(event: Any, here: str) -> Route:
    if isinstance(event, dict):
        event = f"{event.get('method')} {event.get('path')}"
    method, _, path = ("ANY /{proxy+}" if event == "*" else str(event)).partition(" ")
    method = "ANY" if method == "*" else method.upper()
    if method not in METHODS or not path.startswith("/"):
        raise ManifestError(f"{here} has the route {event!r}; write it as METHOD /path")
    return Route(method, path)


def _schedules(event: Any, here: str) -> list[Schedule]:
    rates = event.get("rate") if isinstance(event, dict) else event
    schedules = []
    for rate in rates if isinstance(rates, list) else [rates]:
        if not (match := RATE.fullmatch(str(rate))):
            raise ManifestError(f"{here} has the schedule {rate!r}; only rate(N unit) is supported")
        schedules.append(Schedule(int(match[1]) * SECONDS_IN[match[2]]))
    return schedules


def _queue(event: Any) -> Queue:
    if isinstance(event, dict) and "arn" in event:
        reports_failures = event.get("functionResponseType") == "ReportBatchItemFailures"
        return Queue(event["arn"], int(event.get("batchSize", 10)), reports_failures)
    return Queue(event)


def _resources(source: _Source) -> dict[str, Resource]:
    return {
        name: Resource(resource["Type"], source.get(f"resources.Resources.{name}.Properties", {}))
        for name, resource in (source.raw("resources.Resources") or {}).items()
        if resource.get("Type") in (QUEUE, BUCKET)
    }


def _refuse_repeated_routes(manifest: Manifest) -> None:
    owners: dict[str, str] = {}
    for function in manifest.functions.values():
        for route in function.routes:
            shape = re.sub(r"\{[^}+]+", "{", route.key)
            if shape in owners:
                raise ManifestError(f"{owners[shape]} and {function.name} both serve {route.key}")
            owners[shape] = function.name


def _texts(environment: Mapping[str, Any]) -> dict[str, str]:
    return {key: _text(value) for key, value in environment.items() if not isinstance(value, dict)}


def _text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
