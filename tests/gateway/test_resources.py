from infra.gateway.resources import Resources
from infra.manifest import read_manifest
from infra.paths import ROOT

MANIFEST = read_manifest(
    ROOT / "serverless.yml", {"SUPABASE_URL": "http://x", "SUPABASE_PUBLISHABLE_KEY": "k"}
)


def test_a_function_is_given_the_local_names_of_its_resources():
    resources = Resources(MANIFEST, "http://moto")
    assert resources.environment(MANIFEST.functions["bingo_exports"]) == {
        "EXPORT_BUCKET": "partyline-local-exportbucket",
        "EXPORT_QUEUE_URL": "http://moto/123456789012/partyline-local-exportqueue",
    }
    assert resources.buckets_of(MANIFEST.functions["cards"]) == set()


def test_a_killed_jobs_message_comes_back_only_after_its_lease_has_ended():
    queue = MANIFEST.resources["ExportQueue"].properties
    assert queue["VisibilityTimeout"] > MANIFEST.functions["export_event"].timeout + 10
