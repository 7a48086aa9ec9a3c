import socket

import pytest


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--seats 7", "2 to 6 seats"),
        ("--seats 2 --bots greedy,greedy", "do not fit into 2 seats"),
        ("--bots nobody", "Unknown bot"),
        ("--listen home", "not an IP address"),
        ("--port {port}", "port {port}: Address already in use"),
        ("--ssh-port {port}", "port {port}: Address already in use"),
    ],
)
def test_a_table_that_cannot_be_opened_is_refused_before_the_app_starts(cardhall, words, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refusal = cardhall("host primo", words.format(port=port), status=2).stderr
    assert cause.format(port=port) in refusal
