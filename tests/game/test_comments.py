from chessapp.game.comments import command_of, with_command, with_words, words_of


def test_a_huge_run_of_unclosed_commands_is_words():
    words = ("[%clk " * 100_000).strip()
    comment = f"[%eval 0.3] {words}"
    assert (words_of(comment), command_of(comment, "clk")) == (words, None)
    assert (with_command(comment, "clk", None), with_command(comment, "eval", None)) == (comment, words)
    assert with_words(comment, "new") == "[%eval 0.3] new"
