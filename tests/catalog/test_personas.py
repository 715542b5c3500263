import gymnasium as gym
import pytest


def make(tmp_path, archetypes):
    (tmp_path / "people.yaml").write_text(f"format: 1\narchetypes:\n{archetypes}")
    return gym.make("shopsim/ShopText-v0", personas=tmp_path / "people.yaml").unwrapped


def test_shoppers_follow_their_archetypes_however_rare(tmp_path):
    env = make(tmp_path, "- {name: plain}\n- {name: rare, share: 0.01, toddler: 1}")
    people = [(env.reset(options={"task": task}), env.truth()["persona"])[1] for task in range(700)]
    rare = [person for person in people if person["archetype"] == "rare"]
    assert 2 <= len(rare) <= 15
    assert rare == [person for person in people if person["rules"] == ["small_parts"]]


@pytest.mark.parametrize(
    ("archetypes", "message"),
    [
        ("- {name: a, pets: 0.1, pets: 0.9}", "'pets' is repeated"),
        ("- {name: a, bio: 2020-13-45}", "not valid UTF-8 YAML"),
        ("- {name: a, budgett: [0, 1]}", "Did you mean 'budget'"),
        ("- {name: a, budget: [1, 0]}", r"\[low, high\]"),
        ("- {name: a, avoids_brands: 1}", "less than or equal to 0.5"),
    ],
)
def test_a_mistake_names_its_cause(tmp_path, archetypes, message):
    with pytest.raises(ValueError, match=message):
        make(tmp_path, archetypes)
