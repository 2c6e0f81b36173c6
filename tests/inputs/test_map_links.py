"""Maps that list their links: spellings, faults, and what the shipped maps list."""

import json
import math
import re
from itertools import combinations

import pytest
import shapely
import yaml
from PIL import Image
from test_maps import EXAMPLE, PAGE, ROOM, floor

from fraglab import cli
from fraglab.maps import Map, load_map, shock_only
from fraglab.maps.loading import shipped_file
from fraglab.sim.arena import Arena
from fraglab.sim.limits import MAX_LINKS
from fraglab.support.errors import InputError

LISTED = re.search(r"```yaml\n(links:.*?)```", PAGE, re.DOTALL)[1]
LINKS = yaml.safe_load(LISTED)["links"]
NEXT_LINE = len((EXAMPLE + LISTED).splitlines()) + 1


@pytest.fixture
def check(tmp_path, capsys):
    def check(links, *options, room=EXAMPLE):
        (tmp_path / "room.yaml").write_text(room + links)
        return cli.main(["check", str(tmp_path / "room.yaml"), *options]), *capsys.readouterr()

    return check


def linked_points(map_):
    return {frozenset((map_.nodes[a], map_.nodes[b])) for a, b in Arena(map_).links}


def test_a_map_without_links_is_stored_without_the_key():
    map_ = Map.model_validate(ROOM)
    assert "links" not in map_.model_dump(mode="json")
    assert Map.model_validate(map_.model_dump(mode="json")) == map_


def test_check_counts_the_links(check):
    assert f"links: {len(LINKS)} listed\n" in check(LISTED)[1]
    assert "links: derived" in check("")[1]


@pytest.mark.parametrize(
    "links",
    [
        f"links: {LINKS[::-1]}",
        f"links: {[link[::-1] for link in LINKS]}",
        f"links: {LINKS + LINKS[:2] + [LINKS[3][::-1]]}",
        f"links: {[[[float(x), f'{y:e}'] for x, y in link] for link in LINKS]}",
        yaml.safe_dump({"links": LINKS}, default_flow_style=False),
    ],
    ids=["order", "direction", "repeats", "decimals", "block style"],
)
def test_a_spelling_gives_the_clean_map(check, links):
    clean = check(LISTED, "--json")
    assert json.loads(clean[1])["links"] == sorted(map(sorted, LINKS))
    assert check(links, "--json") == clean


def test_one_link_needs_no_outer_list(check):
    room = f"outline: {ROOM['outline']}\nstarts: [[99, 99], [500, 99]]\n"
    status, out, _ = check("links: [[99, 99], [500, 99]]", "--json", room=room)
    assert (status, json.loads(out)["links"]) == (0, [[[99, 99], [500, 99]]])


BAD_LINKS = {
    "[[100, 100], [600, 150.5]]": (
        "loose link at (600, 150.5): [600, 150.5] is no start, path node or item; "
        "the nearest is [600, 150]"
    ),
    "[[600, 750], [600, 150]]": "the link between [600, 150] and [600, 750] crosses a wall",
    "[[100, 100], [100.0, 100]]": "both ends of this link are the same point",
    "[0, 3]": "give its nodes' coordinates",
    "[100, 100, 600, 150]": "each pair in its own brackets",
    "[[100, 100]]": "a link is two points [[x, y], [x, y]], and this has 1",
    "[[100, 100], [600, 150], [950, 450]]": "and this has 3",
    "[[100, 100], [600, 150, 0]]": "a point is two numbers",
    "{from: [100, 100], to: [600, 150]}": "this is a block of keys",
    "": "this is an empty value",
}


@pytest.mark.parametrize(("link", "words"), BAD_LINKS.items())
def test_a_bad_link_is_named_with_its_own_line(check, tmp_path, link, words):
    status, out, err = check(f"{LISTED}  - {link}\n")
    assert (status, out, err.count("\n")) == (2, "", 1)
    place = f"room.yaml, line {NEXT_LINE}: links[{len(LINKS)}]"
    assert place in err
    assert words in err
    with pytest.raises(InputError, match=f"{re.escape(place)}.*{re.escape(words)}"):
        load_map(tmp_path / "room.yaml")


BAD_LISTS = {
    "links: []": "line 7: links: the list is empty",
    "links:": "line 7: links: the list is empty",
    "links: all": "line 7: links[0]: a link is two points",
    f"links: {LINKS[:1] * (MAX_LINKS + 1)}": f"are more than the limit of {MAX_LINKS}",
    f"links: {LINKS[:-1]}": "line 6: items[0]: unreachable at (1100, 100)",
}


@pytest.mark.parametrize(("links", "words"), BAD_LISTS.items(), ids=BAD_LISTS.values())
def test_a_bad_list_is_refused(check, links, words):
    status, _, err = check(links)
    assert status == 2
    assert words in err


@pytest.mark.parametrize(("y", "words"), [(325, "valid map"), (326, "passes 24 from a wall")])
def test_a_link_must_leave_room_for_a_pawn(check, y, words):
    link = [[100, y], [1100, y]]
    room = yaml.safe_dump(ROOM | {"starts": link, "path_nodes": [], "items": []})
    assert words in "".join(check(f"links: {link}", room=room)[1:])


@pytest.mark.parametrize("link", [*BAD_LINKS][:2])
def test_the_plot_rings_a_bad_link(check, tmp_path, link):
    check(f"{LISTED}  - {link}\n", "--plot", str(tmp_path / "room.png"))
    with Image.open(tmp_path / "room.png") as image:
        assert (204, 0, 0) in {colour for _, colour in image.convert("RGB").getcolors(2**20)}


@pytest.mark.parametrize("name", ["trainingday", "trite"])
def test_the_listed_links_are_played_in_the_first_papers_variant_too(name):
    map_ = load_map(name)
    listed = set(map(frozenset, map_.links))
    assert linked_points(map_) == linked_points(shock_only(map_)) == listed
    assert Map.model_validate(map_.model_dump(mode="json")) == map_


@pytest.mark.parametrize("name", ["trainingday", "trite"])
def test_the_links_marked_as_ours_follow_their_rules(name):
    map_, walls = load_map(name), floor(name).boundary
    text = shipped_file(name).read_text("utf-8").partition("links: [")[2].partition("\n]")[0]
    games, short, *from_starts = (
        {frozenset(map(tuple, link)) for link in yaml.safe_load(f"[{group}]")}
        for group in re.split(r"#.*", text)[1:]
    )
    our_starts = map_.starts if from_starts else ()
    nodes = [node for node in map_.nodes if node not in our_starts]

    def walks(pairs):
        clear = (pair for pair in pairs if shapely.LineString(pair).distance(walls) >= 25)
        return sorted(map(frozenset, clear), key=lambda pair: math.dist(*pair))

    assert short == {pair for pair in walks(combinations(nodes, 2)) if math.dist(*pair) < 200}
    nearest = {pair for start in our_starts for pair in walks((start, n) for n in nodes)[:3]}
    assert set().union(*from_starts) == nearest
    assert f"| `{name}` | {len(games)} | {len(short)} | {len(nearest)} |" in PAGE
