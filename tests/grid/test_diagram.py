from itertools import combinations, pairwise
from pathlib import Path

from lxml import etree
from PIL import Image

from tonewire.grid.diagram.drawing import draw
from tonewire.grid.diagram.shapes import RoundedBox, Wire
from tonewire.grid.layout import Box
from tonewire.grid.recipes import recipe


def test_the_two_files_show_the_patch(face, tmp_path):
    drawn = face.call("grid_patch_draw", recipe="kick_808", output_dir=tmp_path)
    texts = [element.text for element in etree.parse(drawn["svg_path"]).iter("{*}text")]
    assert {"Kick 808", "Body · Sine", "decay: 900 ms", "pre-cord: gate"} < set(texts)
    with Image.open(drawn["png_path"]) as image:
        assert image.size == (drawn["width_px"], drawn["height_px"])
        assert (255, 171, 77) in {colour for _, colour in image.getcolors(1 << 16)}
    again = face.call("grid_patch_draw", recipe="kick_808", output_dir=tmp_path)
    assert Path(again["svg_path"]).parent != Path(drawn["svg_path"]).parent


def test_a_user_s_text_stays_text(client, tmp_path):
    design = {"name": "../<script>&\x00低音", "modules": {"a": {"type": "<", "label": '"/><a>\n'}}}
    drawn = client.design.draw(design=design, output_dir=tmp_path)
    tree = etree.parse(drawn.svg_path)
    assert {etree.QName(element).localname for element in tree.iter()} == {
        "svg",
        "title",
        "rect",
        "text",
    }
    assert tree.findtext("{*}title") == "../<script>& 低音"
    assert drawn.png_path.parent.parent == tmp_path


def test_an_empty_patch_is_drawn(client):
    assert client.design.draw(design={}).height_px > 100


def test_no_card_overlaps_another_or_hides_a_cable(real_patches):
    small = [patch for patch in real_patches.values() if len(patch.modules) <= 40]
    for patch in (recipe("kit_909").patch(), *small):
        drawing = draw(patch)
        panels = [shape for shape in drawing.shapes[1:] if isinstance(shape, RoundedBox)]
        cards = [Box(p.x, p.y, p.width, p.height) for p in panels if p.height > 22]
        assert len(cards) >= len(patch.modules)
        assert not any(one.overlaps(other) for one, other in combinations(cards, 2))
        assert all(0 <= c.x <= drawing.width - c.width for c in cards)
        assert all(0 <= c.y <= drawing.height - c.height for c in cards)
        wires = [shape.points[::3] for shape in drawing.shapes if isinstance(shape, Wire)]
        assert len(wires) >= len(patch.cables)
        for stops in wires:
            for (x0, y0), (x1, y1) in pairwise(stops):
                middle = Box((x0 + x1) / 2 - 0.5, (y0 + y1) / 2, 1, 1)
                assert x0 == x1 or not any(middle.overlaps(card) for card in cards)
