"""The drop-in functions, called by Supabase's own client libraries."""

import json
from uuid import uuid4

from supabase import ClientOptions, create_client

from tests.support.bingo import ROW
from tests.support.node import run_supabase_js


def test_supabase_py_invokes_both_functions(stack, player):
    server = create_client(stack.url, stack.secret_key)
    ref = {"event_id": str(uuid4()), "session_id": str(uuid4())}
    assert json.loads(server.functions.invoke("initialize_bingo", {"body": ref}))["created"] == 25

    player.mark(*ROW)
    signed_in = ClientOptions(headers={"Authorization": f"Bearer {player.person.token}"})
    phone = create_client(stack.url, stack.publishable_key, signed_in)
    reply = phone.functions.invoke("award_bingo_bonus", {"body": player.ref})
    assert json.loads(reply)["points_awarded"] == 35


def test_supabase_js_invokes_both_functions(stack, player):
    player.mark(*ROW)
    ref = {"event_id": str(uuid4()), "session_id": str(uuid4())}
    dealt, award, signed_out = run_supabase_js(
        stack,
        {"ref": ref, "board": player.ref, "token": player.person.token},
        """
        const dealt = await server.functions.invoke("initialize_bingo", { body: input.ref });
        const asText = { body: JSON.stringify(input.board) };
        const award = await signedIn(input.token).functions.invoke("award-bingo-bonus", asText);
        const refusal = await signedOut.functions.invoke("award_bingo_bonus", asText);
        return [dealt.data, award.data, await refusal.error.context.json()];
        """,
    )
    assert (dealt["created"], award["points_awarded"]) == (25, 35)
    assert signed_out["code"] == "unauthenticated"
