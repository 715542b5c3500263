"""Trajectories as a local Minari dataset. Minari is an extra, so it loads on first use."""

import os
import shutil
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.envs.registration import EnvSpec

from shopsim._training.trajectories import InNumbers, InText, Trajectory
from shopsim._types.errors import InputError

FORMAT = 1


def claim_dataset(dataset_id: str) -> Path:
    """Return the folder that Minari will use. Raises now, rather than after the work, if it cannot be made."""
    try:
        import h5py  # noqa: F401
        from minari.dataset.minari_dataset import parse_dataset_id
        from minari.storage import get_dataset_path
    except ImportError as error:
        raise InputError(
            f"Exporting to Minari needs {error.name}. Install shopsim's extra: `pip install 'PATH_TO_CLONE[minari]'`, "
            "or in a clone `uv sync --extra minari`."
        ) from None
    try:
        parse_dataset_id(dataset_id)
    except (ValueError, TypeError):
        raise InputError(
            f"Minari refuses the id {dataset_id!r:.80}. Give an id like shopsim/voi-v0: an optional namespace of two "
            "or more characters, a name and a version. To choose its folder, set MINARI_DATASETS_PATH."
        ) from None
    try:
        folder = Path(get_dataset_path(dataset_id))
    except OSError as error:
        raise _unwritable(dataset_id, error) from None
    if not folder.is_absolute():
        raise InputError("Minari cannot write under a relative MINARI_DATASETS_PATH. Set it to an absolute path.")
    if os.path.lexists(folder):
        raise InputError(f"The Minari dataset {dataset_id} already exists in {folder}. Choose a new id, or delete it.")
    return folder


def write_dataset(
    dataset_id: str, trajectories: Sequence[Trajectory], form: InNumbers | InText, manifest: Mapping[str, Any]
) -> None:
    folder = claim_dataset(dataset_id)  # Again, since whatever is there after a failure is deleted.
    try:
        _create(dataset_id, trajectories, form, manifest)
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, OSError):
            raise _unwritable(dataset_id, error) from None
        raise


def _create(
    dataset_id: str, trajectories: Sequence[Trajectory], form: InNumbers | InText, manifest: Mapping[str, Any]
) -> None:
    import minari

    agents = ", ".join(dict.fromkeys(each.rollout.agent for each in trajectories))
    observation_space, action_space = form.spaces(trajectories)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"`\w+` is set to None")  # An author and the like, which we cannot know.
        warnings.filterwarnings("ignore", ".*is out of date")  # The version is that of the results.
        dataset = minari.create_dataset_from_buffers(
            dataset_id,
            [_buffer(each) for each in trajectories],
            env=_spec(form),
            observation_space=observation_space,
            action_space=action_space,
            algorithm_name=agents,
            description=f"Rollouts of {agents} in {form.env_id}, on the {form.config.split} split.",
            data_format="hdf5",
        )
    provenance = {"format": FORMAT, "version": manifest["version"], "fingerprint": manifest["fingerprint"]}
    dataset.storage.update_metadata({"shopsim": provenance})
    dataset.storage.update_episode_metadata(
        [{"agent": each.rollout.agent, "repeat": each.rollout.repeat} for each in trajectories]
    )


def _spec(form: InNumbers | InText) -> EnvSpec:
    """Give a spec that makes the environment by its id. The registered one names a private module, which may move."""
    arguments = {"id": f"shopsim:{form.env_id}", **form.config.model_dump(mode="json")}
    return EnvSpec(form.env_id, "gymnasium:make", kwargs=arguments, order_enforce=False, disable_env_checker=True)


def _buffer(trajectory: Trajectory) -> Any:
    from minari.data_collector import EpisodeBuffer

    steps = len(trajectory.actions)
    return EpisodeBuffer(
        options={"task": trajectory.rollout.task},
        observations=trajectory.observations,
        actions=trajectory.actions,
        rewards=trajectory.rollout.rewards,
        terminations=(np.arange(steps) == steps - 1).tolist(),
        truncations=[False] * steps,
        infos=trajectory.infos,
    )


def _unwritable(dataset_id: str, error: OSError) -> InputError:
    return InputError(f"Cannot write the Minari dataset {dataset_id} ({error}). Set MINARI_DATASETS_PATH elsewhere.")
