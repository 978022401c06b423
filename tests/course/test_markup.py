"""What a teacher types is what the class reads."""

import pytest

from tutor.course.markup import render


@pytest.mark.parametrize(
    "text",
    [
        "3*4 and 2*5",
        "3 * 4 and 2 * 5",
        "(1+2)*3 and 4*(5+6)",
        "2**3 and 3**2",
        "a*b and n*3 and 3*n",
        "3*? = 12 and ?*4 = 8",
        "3*_ = 12 and 4*_ = 8",
        "__ + 3 = 5 and 2 + __ = 5",
        "#1 is best",
        "~~5~~ or ~6",
    ],
)
def test_sums_stay_as_typed(text):
    assert render(text) == f"<p>{text}</p>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**6**s and *5*s and *3*4*", "<p><strong>6</strong>s and <em>5</em>s and <em>3*4</em></p>"),
        ("Bring:\n- dice\n• a cup", "<p>Bring:</p><ul><li>dice</li><li>a cup</li></ul>"),
        ("Steps:\n1. Roll\n1. Keep", "<p>Steps:</p><ol><li>Roll</li><li>Keep</li></ol>"),
        ("63. Enough\n70. More", '<ol><li value="63">Enough</li><li value="70">More</li></ol>'),
        ("You need\n63. That is par.", "<p>You need<br>63. That is par.</p>"),
        ("3 + 4 = 7\n5 + 5 = 10", "<p>3 + 4 = 7<br>5 + 5 = 10</p>"),
        ("A line that was \n**wrapped** goes on.", "<p>A line that was<strong>wrapped</strong> goes on.</p>"),
        ("    From Word, **indented**", "<p>From Word, <strong>indented</strong></p>"),
        ("12 + 9\n---\n21", "<p>12 + 9</p><hr><p>21</p>"),
        ("###Small\n# Big", "<h3>Small</h3><h3>Big</h3>"),
        ("3 < 4 & 5 > 2", "<p>3 &lt; 4 &amp; 5 &gt; 2</p>"),
    ],
)
def test_lines_lists_and_emphasis(text, html):
    assert render(text).replace("\n", "") == html
