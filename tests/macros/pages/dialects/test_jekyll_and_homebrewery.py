import re

import pytest

from tests.macros.sites import SETTINGS, article, built, contents, make_site, problems, veneer


def test_liquids_links_are_followed_and_its_comments_dropped(tmp_path):
    page = """---
title: Marsh
---
# {{ page.title }}
{: .no_toc }

[a]({{ site.baseurl }}/boats/) [b]({% link gear/boats.md %}) [c]({{ '/hire' | relative_url }})
{% comment %}
The ferryman did it.
{% endcomment %}
{% raw %}{{ braces }}{% endraw %}
"""
    files = {"docs/index.md": page, "docs/gear/boats.md": "---\npermalink: /hire/\n---\n# Boats"}
    result = veneer("check", make_site(tmp_path, files))
    assert (result.exit_code, result.stderr[:32]) == (0, "docs/index.md:4: This is Liquid,")
    html = article(built(tmp_path, files) / "index.html")
    assert html.count('href="gear/boats/"') == 3
    assert "{{ braces }}" in html
    assert not any(word in html for word in ("ferryman", "no_toc", "raw"))


def test_kramdowns_contents_work_in_a_folded_box(tmp_path):
    box = '<details markdown="block">\n  <summary>Contents</summary>\n  {: .fs }\n- TOC\n{:toc}\n</details>'
    html = article(built(tmp_path, {"docs/index.md": f"{box}\n\n## Boats"}) / "index.html")
    assert '<a href="#boats">Boats</a>' in html.partition("</details>")[0]
    assert "{:" not in html


def test_liquid_that_is_never_closed_does_not_hold_up_the_build(tmp_path):
    files = {
        f"docs/{n}.md": "{% include a %}" + tag * 60_000 for n, tag in enumerate(["{% raw %}", "{% link "])
    }
    assert len(problems(tmp_path, files)) == 2


def test_other_liquid_and_homebrewery_blocks_are_named_and_the_site_builds(tmp_path):
    files = {
        "docs/a.md": "One\n{% include map.html %}",
        "docs/b.md": "{{note\n##### Deep\nSwim.\n}}\n\n\\page",
    }
    liquid, brew = problems(tmp_path, files)
    assert liquid.startswith("docs/a.md:2: “{% include map.html %}” is Liquid")
    assert brew.startswith("docs/b.md:1: This is a Homebrewery block")
    assert "`macros: false`" in liquid
    assert "`!!! note`" in brew
    assert article(built(tmp_path, files) / "b/index.html") == '<h5 id="deep">Deep</h5>\n<p>Swim.</p>'


def test_liquids_comments_are_dropped_even_where_braces_are_left_alone(tmp_path):
    text = "---\nmacros: false\n---\n{{ a }}{% comment %}\nThe ferryman\n{% endcomment %} `{% comment %}`"
    html = article(built(tmp_path, {"docs/index.md": text}) / "index.html")
    assert html == "<p>{{ a }} <code>{% comment %}</code></p>"


def test_a_liquid_comment_that_is_never_closed_is_named(tmp_path):
    page = "{% comment %}a{% endcomment %}\n{% comment %}\nThe rest"
    found = problems(tmp_path, {"docs/a.md": page, "docs/b.md": f"---\nmacros: false\n---\n{page}"})
    assert [one.partition(" hides")[0] for one in found] == [
        f"docs/{place}: This {{% comment %}}" for place in ("a.md:2", "b.md:5")
    ]


def test_a_permalink_that_is_taken_or_unusable_is_named(tmp_path):
    files = {
        "docs/index.md": "---\npermalink: /\n---\n",
        "docs/a.md": "---\npermalink: /a/\nredirect_from: [/old/, /b/]\n---\n",
        "docs/b.md": "---\npermalink: '/:title/'\nredirect_from: /old/\n---\n",
    }
    found = [re.match(r"docs/(.*?): .*“(.*)”.*?\. (\w+)", one).groups() for one in problems(tmp_path, files)]
    assert found == [("a.md", "/b/", "Another"), ("b.md", "/:title/", "It"), ("b.md", "/old/", "Another")]


@pytest.mark.parametrize(("setting", "boats"), [("true", "gear/boats/"), ("false", "gear/boats.html")])
def test_a_permalink_forwards_to_its_page_wherever_its_address_is_free(tmp_path, setting, boats):
    unusable = "/, /404.html, /dice.html/a, /CNAME/, ../out, /.git/a, '/:title/'"
    files = {
        "mkdocs.yml": f"{SETTINGS}use_directory_urls: {setting}",
        "docs/gear/boats.md": f"---\npermalink: /hire/\nredirect_from: [old.html, {unusable}]\n---\n",
        "docs/plot.md": "---\npermalink: /twist/\ndraft: true\n---\n",
        "docs/CNAME": "owls.example.org",
    }
    forwarding = {
        path.as_posix(): re.search(b'href="(.*?)"', page)[1].decode()
        for path, page in contents(built(tmp_path, files)).items()
        if path.suffix == ".html" and b"This page has moved" in page
    }
    assert forwarding == {"hire/index.html": f"../{boats}", "old.html": boats}
