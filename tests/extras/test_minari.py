import minari
import numpy as np
import pytest

import shopsim

SETTINGS = {"split": "validation", "complexity": 0.8, "costs": {"topic_s": 5}}


class Wordy(shopsim.Agent):
    def act(self, view):
        moves = ["Quel est le budget, à peu près ?\nask[budget?]", "", shopsim.Search("black")]
        return moves[len(view.turns)] if len(view.turns) < 3 else shopsim.Recommend(view.results[0])


class Numeric(shopsim.Agent):
    def act(self, view):
        return shopsim.decode(view, self.rng.choice(np.flatnonzero(shopsim.encode(view)[1])))


@pytest.fixture(scope="module")
def results():
    agents = {"voi": "voi", "numeric": Numeric, "wordy": Wordy, "vqra": "vqra"}
    return shopsim.compare(agents, tasks=10, repeats=2, progress=False, **SETTINGS)


@pytest.fixture(autouse=True)
def store(monkeypatch, tmp_path):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "store"))
    return tmp_path / "store"


@pytest.mark.filterwarnings("error", "ignore:.*is out of date")
@pytest.mark.parametrize(
    ("format", "agents"), [("minari", ["voi", "numeric"]), ("minari-text", ["wordy", "vqra", "voi"])]
)
def test_rollouts_load_back_and_replay_to_the_same_rewards(results, format, agents):
    assert shopsim.export(results, "shopsim/some-v0", format=format, agents=agents) == {"exported": 20 * len(agents)}
    dataset = minari.load_dataset("shopsim/some-v0")
    assert list(minari.list_local_datasets()) == ["shopsim/some-v0"]
    assert dataset.total_episodes == 20 * len(agents)
    provenance = {"format": 1, "version": shopsim.__version__, "fingerprint": results.manifest["fingerprint"]}
    assert dataset.storage.metadata["shopsim"] == provenance
    assert "shopsim._" not in dataset.env_spec.to_json()

    env, stored = dataset.recover_environment(), results.episodes.set_index(["agent", "task", "repeat"])["reward"]
    for episode, about in zip(dataset, dataset.storage.get_episode_metadata(dataset.episode_indices), strict=True):
        assert episode.rewards.sum() == pytest.approx(stored[about["agent"], about["options"]["task"], about["repeat"]])
        assert all(each in dataset.observation_space for each in episode.observations)
        assert all(each in dataset.action_space for each in episode.actions)
        first, info = env.reset(options=about["options"])
        observations, rewards, terminations, truncations, infos = zip(*map(env.step, episode.actions), strict=True)
        assert np.array_equal([first, *observations], episode.observations)
        assert rewards == tuple(episode.rewards)
        assert (terminations, truncations) == (tuple(episode.terminations), tuple(episode.truncations))
        assert set(episode.infos) == set(info) - {"view"}
        for name, values in episode.infos.items():
            assert np.array_equal(values, [each[name] for each in (info, *infos)])


def test_episodes_outside_the_numeric_spaces_are_counted(results):
    with pytest.warns(UserWarning) as warned:
        counts = shopsim.export(results, "mixed-v0", format="minari", agents=["voi", "vqra"])
    assert counts == {"exported": 20, "inexpressible": 20}
    assert "In task 0 of vqra, no numeric action stands for 'search[" in str(warned[0].message)
    assert "Left out 20 of 40" in str(warned[1].message)
    assert minari.load_dataset("mixed-v0").storage.metadata["algorithm_name"] == "voi"


@pytest.mark.parametrize(
    ("out", "agent", "message"),
    [
        ("some-v0", "wordy", "The format minari-text"),
        ("some", "voi", "an id like"),
        ("../some-v0", "voi", "an id like"),
    ],
)
def test_a_mistake_writes_nothing(results, tmp_path, store, out, agent, message):
    with pytest.raises(ValueError, match=message):
        shopsim.export(results, out, format="minari", agents=agent)
    assert set(tmp_path.rglob("*")) <= {store}


def test_a_relative_store_is_refused_before_the_work(results, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MINARI_DATASETS_PATH", "store")
    with pytest.raises(ValueError, match="an absolute path"):
        shopsim.export(results, "some-v0", format="minari", agents="voi")


def test_a_failed_write_leaves_no_dataset(results, store, monkeypatch):
    def full(*arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr("minari.dataset._storages.hdf5_storage.HDF5Storage.update_episodes", full)
    with pytest.raises(ValueError, match="No space left"):
        shopsim.export(results, "some-v0", format="minari", agents="voi")
    assert list(store.iterdir()) == []


def test_the_command_never_overwrites(results, cli, tmp_path):
    results.save(tmp_path / "run")
    first = cli("export", "run", "shopsim/voi-v0", "--format", "minari", "--agent", "voi")
    assert (first.returncode, first.stderr) == (0, "Exported 20 of 20 episodes to shopsim/voi-v0\n")
    again = cli("export", "run", "shopsim/voi-v0", "--format", "minari-text", "--agent", "vqra")
    assert again.returncode == 2
    assert "already exists" in again.stderr
    assert minari.load_dataset("shopsim/voi-v0").storage.metadata["algorithm_name"] == "voi"


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("format", ["minari", "minari-text"])
def test_an_episode_holds_all_of_a_shoppers_visits(format, version):
    played = shopsim.compare(Numeric, tasks=3, visits=3, version=version, progress=False, **SETTINGS)
    assert shopsim.export(played, "shopsim/returning-v0", format=format) == {"exported": 3}
    dataset = minari.load_dataset("shopsim/returning-v0")
    env = dataset.recover_environment()
    assert dataset.env_spec.version == env.unwrapped.config.version == version
    for episode, reward in zip(dataset, played.episodes.groupby("task")["reward"].sum(), strict=True):
        env.reset(options={"task": episode.infos["task"][0]})
        steps = [env.step(action)[1:3] for action in episode.actions]
        assert steps == list(zip(episode.rewards, episode.terminations, strict=True))
        assert episode.rewards.sum() == pytest.approx(reward)
