import pytest

from veneer.macros.runtime.css import for_older_browsers


@pytest.mark.parametrize(
    ("nested", "flat"),
    [
        ("a { x: 1; & > b, &:hover { y: 2 } z: 3; }", "a{x: 1;}a > b,a:hover{y: 2 ;}a{z: 3;}"),
        ("a, #b { & :is(c, d) { x: 1; } }", ":is(a,#b) :is(c, d){x: 1;}"),
        ("a b { c & { x: 1; } }", "c :is(a b){x: 1;}"),
        ("a { @media print { x: 1; b { y: 2; } } }", "@media print{a{x: 1;}a b{y: 2;}}"),
        ("@font-face { src: url(data:a;b); }", "@font-face{src: url(data:a;b);}"),
        ('a { /* { */ content: "};/*,*/"; --off: ; }', 'a{content: "};/*,*/";--off: ;}'),
        ("a { mask: none; }", "a{-webkit-mask: none;mask: none;}"),
        ("a:has(b), c { x: 1; }", "c{x: 1;}a:has(b){x: 1;}"),
        (
            "a { x: 1px color-mix(in srgb, var(--b) 55%, #000); y: 2; }",
            "a{x: 1px color-mix(in srgb, var(--b) 55%, #000);y: 2;}"
            "@supports not (color:color-mix(in srgb,red,red)){a{x: 1px var(--b);}}",
        ),
    ],
)
def test_css_is_flattened_and_prefixed_for_older_browsers(nested, flat):
    assert for_older_browsers(nested).replace("\n", "") == flat
