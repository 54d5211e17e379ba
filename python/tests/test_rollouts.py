"""`luckstone.rollouts`, on a Ray cluster of two nodes that stays on this machine."""

import os
import re
import secrets
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import luckstone

# Ray reads these as it is imported. The first keeps it on the loopback address, on Linux too.
os.environ |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
ray = pytest.importorskip("ray")

from ray.cluster_utils import Cluster  # noqa: E402

from luckstone.rollouts import collect  # noqa: E402

# Workers cannot import this file.
ray.cloudpickle.register_pickle_by_value(sys.modules[__name__])

KEYS = "hjklyubn"
ARGUMENTS = {"observations": ["chars_crop", "blstats", "text"], "actions": KEYS, "max_steps": 25, "depth": 22}
SIZES = {"num_envs": 14, "steps": 40, "seed": 5, "batch_size": 4}
NODE = {"num_cpus": 1, "num_gpus": 0, "resources": {"TPU": 0}, "node_ip_address": "127.0.0.1"}


@pytest.fixture(scope="module")
def cluster():
    with pytest.MonkeyPatch.context() as patch:
        # Even with no dashboard and no usage statistics, this server asks which cloud it is in, and reports home.
        patch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
        # Or Ray would leave a token in the home folder.
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        cluster = Cluster()
        try:
            cluster.add_node(**NODE, include_dashboard=False, no_monitor=True)
            cluster.add_node(**NODE)
            ray.init(cluster.address)
            yield cluster
        finally:
            ray.shutdown()
            cluster.shutdown()


class Walker:
    """Its actions depend on the generator, on what it sees and on what it remembers."""

    def __init__(self):
        self.calls = np.zeros(1, int)

    def __call__(self, observations, rng):
        self.calls += 1
        seen = observations["chars_crop"].sum(axis=(1, 2), dtype=int)
        return (seen + self.calls + rng.integers(len(KEYS), size=len(seen))) % len(KEYS)


class Watched(Walker):
    """Signs a log halfway through each batch. The first to get there may be made to wait, and leaves its pid."""

    def __init__(self, folder, first_waits=False):
        super().__init__()
        self.log, self.waiting, self.first_waits = folder / "log", folder / "waiting", first_waits

    def __call__(self, observations, rng):
        if self.calls == SIZES["steps"] // 2:
            sign(self.log)
            if self.first_waits and self._is_first():
                time.sleep(300)
        return super().__call__(observations, rng)

    def _is_first(self):
        try:
            self.waiting.symlink_to(str(os.getpid()))
        except FileExistsError:
            return False
        return True


def sign(log):
    with log.open("a") as file:
        print(ray.get_runtime_context().get_node_id(), file=file)


def assert_same(ours, wanted):
    for name, value in vars(wanted).items():
        np.testing.assert_equal(getattr(ours, name), value, err_msg=name)


@pytest.fixture(scope="module")
def undisturbed(cluster):
    return collect(Walker(), **SIZES, **ARGUMENTS)


def test_each_game_is_what_an_env_would_play(undisturbed):
    env, endings = luckstone.Env(**ARGUMENTS), []
    assert undisturbed.actions.shape == (40, 14)
    for game in range(14):
        seen = [env.reset(seed=5 + game)[0]]
        for step, action in enumerate(undisturbed.actions[:, game]):
            observation, reward, terminated, truncated, info = env.step(action)
            assert reward == undisturbed.rewards[step, game]
            assert (terminated, truncated) == (undisturbed.terminated[step, game], undisturbed.truncated[step, game])
            if terminated or truncated:
                endings.append((step, game, observation, info))
                observation, _ = env.reset()
            seen.append(observation)
        for name, rows in undisturbed.observations.items():
            assert np.array_equal(rows[:, game], [each[name] for each in seen])
    assert data_equivalence([tuple(ending) for ending in undisturbed.endings], sorted(endings))
    assert undisturbed.terminated.any() and undisturbed.truncated.any()


def test_batches_and_seeds_have_their_own_randomness(cluster):
    def blind(observations, rng):
        return rng.integers(len(KEYS), size=len(observations["blstats"]))

    runs = [collect(blind, **SIZES | {"seed": seed}, **ARGUMENTS) for seed in (0, 4)]
    assert len({tuple(actions) for run in runs for actions in run.actions.T}) == 2 * 14


def test_both_nodes_work_and_a_killed_worker_changes_nothing(cluster, undisturbed, tmp_path):
    policy = Watched(tmp_path, first_waits=True)
    with ThreadPoolExecutor() as pool:
        result = pool.submit(collect, policy, **SIZES, **ARGUMENTS)
        # Until one worker waits and the other node has signed too.
        while not (policy.waiting.is_symlink() and len(policy.log.read_text().split()) > 1):
            assert not result.done(), result.result()
            time.sleep(0.01)
        os.kill(int(os.readlink(policy.waiting)), signal.SIGKILL)
        assert_same(result.result(), undisturbed)
    nodes = policy.log.read_text().split()
    assert len(nodes) == 4 + 1
    assert set(nodes) == {node.node_id for node in cluster.list_all_nodes()} and len(set(nodes)) == 2


def test_a_policy_that_raises_gives_its_error_and_is_not_tried_again(cluster, tmp_path):
    def broken(observations, rng):
        sign(tmp_path / "log")
        raise ZeroDivisionError("no idea what to do")

    with pytest.raises(ZeroDivisionError, match="no idea what to do"):
        collect(broken, num_envs=2, steps=5, seed=1)
    assert len((tmp_path / "log").read_text().split()) == 1


def test_an_error_does_not_wait_for_the_other_batches(cluster, tmp_path):
    def uneven(observations, rng):
        if len(observations["blstats"]) == 1:
            raise ZeroDivisionError
        for _ in range(1200):
            time.sleep(0.1)
        sign(tmp_path / "log")

    with pytest.raises(ZeroDivisionError):
        collect(uneven, num_envs=3, batch_size=2, steps=1, seed=1)
    while ray.available_resources().get("CPU") != 2:
        time.sleep(0.01)
    assert not (tmp_path / "log").exists()


@pytest.mark.parametrize("actions", [[0.5, 0.5], [0], [0, 99]])
def test_bad_actions_are_refused(cluster, actions):
    with pytest.raises((ValueError, IndexError), match="action"):
        collect(lambda *_: actions, num_envs=2, steps=5, seed=1, actions=KEYS)


def test_a_policy_that_always_ends_its_worker_is_given_up(cluster, tmp_path):
    def fatal(observations, rng):
        sign(tmp_path / "log")
        os._exit(1)

    with pytest.raises(ray.exceptions.WorkerCrashedError):
        collect(fatal, num_envs=2, steps=5, seed=1, retries=1)
    assert len((tmp_path / "log").read_text().split()) == 2


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("policy", "wander"),
        ("policy", threading.Lock().acquire),
        ("num_envs", 0),
        ("steps", 1.5),
        ("seed", -1),
        ("batch_size", 0),
        ("retries", -1),
        ("task", "fame"),
    ],
)
def test_a_bad_argument_is_named_before_any_cluster_is_needed(monkeypatch, name, value):
    monkeypatch.setattr(ray, "is_initialized", lambda: False)
    with pytest.raises((TypeError, ValueError), match=f"^{name}: "):
        collect(**{"policy": Walker(), **SIZES, name: value})


def test_it_starts_no_cluster_of_its_own(cluster, monkeypatch):
    monkeypatch.setattr(ray, "is_initialized", lambda: False)
    with pytest.raises(RuntimeError, match=r"call ray\.init\(\) first"):
        collect(Walker(), **SIZES)


def test_without_ray_the_error_names_the_extra():
    code = "import sys; sys.modules['ray'] = None; import luckstone; print('fine'); import luckstone.rollouts"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "fine\n" and 'pip install "luckstone[ray]"' in result.stderr.splitlines()[-1]


def test_the_example_counts_deaths(cluster):
    example = Path(__file__).parents[2] / "examples/on_ray.py"
    command = [sys.executable, example, "--address", cluster.address, "--games", "20", "--steps", "300"]
    output = subprocess.check_output(command, text=True)
    assert re.search(r"6000 steps ended [1-9]\d* games", output) and "killed by" in output


def test_one_node_gives_what_two_do(cluster, undisturbed, tmp_path):
    """It comes last, since it takes a node away."""
    cluster.remove_node(*cluster.worker_nodes)
    policy = Watched(tmp_path)
    assert_same(collect(policy, **SIZES, **ARGUMENTS), undisturbed)
    assert set(policy.log.read_text().split()) == {cluster.head_node.node_id}
