"""The tables on which accuracy.py compares `auto` with scikit-learn, and scikit-learn's side of it."""

import time
import warnings
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.io import arff
from sklearn import datasets
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.exceptions import ConvergenceWarning
from sklearn.impute import SimpleImputer
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from threadpoolctl import threadpool_limits

TEST_SHARE = 0.15


@dataclass
class Table:
    """Rows whose target is the column y."""

    name: str
    frame: pd.DataFrame
    classes: bool

    def split(self, seed):
        """The rows to learn from, and the test rows."""
        strata = self.frame.y if self.classes else None
        return train_test_split(self.frame, test_size=TEST_SHARE, random_state=seed, stratify=strata)


def of_frame(name, frame, target, classes):
    return Table(name, frame.rename(columns={frame.columns[target]: "y"}).rename(columns=str), classes)


def of_arrays(name, arrays, classes):
    inputs, target = arrays
    return Table(name, pd.DataFrame(inputs).add_prefix("x").assign(y=target), classes)


def named(data):
    mpg = pd.read_csv(data / "auto-mpg/auto-mpg.data", sep=r"\s+", header=None, na_values="?", usecols=range(8))
    digits = pd.concat(pd.read_csv(data / f"optdigits/optdigits.{part}") for part in ("tra", "tes"))
    return [
        of_frame("wine quality, red", pd.read_csv(data / "wine/winequality-red.csv", sep=";"), -1, False),
        of_frame("wine quality, white", pd.read_csv(data / "wine/winequality-white.csv", sep=";"), -1, False),
        of_frame("auto-mpg", mpg.add_prefix("x"), 0, False),
        of_frame("penguins", pd.read_csv(data / "penguins/penguins.csv"), 0, True),
        of_frame("optical digits", digits, -1, True),
    ]


def wider(data):
    return [
        *(proben1(data, name) for name in ("cancer", "diabetes", "gene", "glass", "soybean", "thyroid", "building")),
        fann(data, "mushroom", True),
        fann(data, "robot", False),
        *(monks(data, number) for number in (1, 2, 3)),
        weka(data, "vote", True),
        weka(data, "cpu.with.vendor", False),
        of_arrays("iris", datasets.load_iris(return_X_y=True), True),
        of_arrays("wine cultivars", datasets.load_wine(return_X_y=True), True),
        of_arrays("breast cancer", datasets.load_breast_cancer(return_X_y=True), True),
        of_arrays("diabetes progression", datasets.load_diabetes(return_X_y=True), False),
        *(table for rows in (100, 1000, 10_000, 100_000) for table in formulas(rows)),
    ]


def of_patterns(name, values, inputs, classes):
    """Of several numeric targets only the first is used."""
    targets = values[:, inputs:]
    return of_arrays(name, (values[:, :inputs], targets.argmax(1) if classes else targets[:, 0]), classes)


def proben1(data, name):
    lines = (data / f"proben1/{name}1.dt").read_text().splitlines()
    header = {key: int(value) for key, value in (line.split("=") for line in lines[:7])}
    inputs = header["bool_in"] + header["real_in"]
    return of_patterns(f"Proben1 {name}", np.loadtxt(lines[7:]), inputs, header["bool_out"] > 0)


def fann(data, name, classes):
    numbers = (data / f"fann/{name}.test").read_text().split()
    rows, inputs = int(numbers[0]), int(numbers[1])
    return of_patterns(f"FANN {name}", np.array(numbers[3:], float).reshape(rows, -1), inputs, classes)


def monks(data, number):
    frame = pd.read_csv(data / f"monks/monks-{number}.test", header=None, dtype=str)
    return of_frame(f"MONK-{number}", ("v" + frame).add_prefix("x"), 0, True)


def weka(data, name, classes):
    frame = pd.DataFrame(arff.loadarff(data / f"arff/{name}.arff")[0])
    decoded = frame.map(lambda cell: cell.decode() if isinstance(cell, bytes) else cell)
    return of_frame(f"Weka {name}", decoded.replace("?", np.nan), -1, classes)


def formulas(rows):
    same = {"n_samples": rows, "random_state": 0}
    clusters = datasets.make_classification(n_features=20, n_informative=8, n_classes=3, **same)
    return [
        of_arrays(f"Friedman 1, {rows}", datasets.make_friedman1(noise=1, **same), False),
        of_arrays(f"Friedman 2, {rows}", datasets.make_friedman2(noise=125, **same), False),
        of_arrays(f"Friedman 3, {rows}", datasets.make_friedman3(noise=0.1, **same), False),
        of_arrays(f"linear, {rows}", datasets.make_regression(n_features=20, noise=50, **same), False),
        of_arrays(f"clusters, {rows}", clusters, True),
        of_arrays(f"moons, {rows}", datasets.make_moons(noise=0.3, **same), True),
    ]


def scikit_learn_on(table, known, test, seed):
    """The test error and seconds of scikit-learn's MLP with its defaults, on one thread."""
    coding = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), make_column_selector(dtype_include="number")),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), make_column_selector(dtype_exclude="number")),
    )
    inputs = coding.fit_transform(known.drop(columns="y"))
    network = (MLPClassifier if table.classes else MLPRegressor)(random_state=seed)
    with threadpool_limits(1), warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        started = time.perf_counter()
        network.fit(inputs, known.y)
        seconds = time.perf_counter() - started
    answers = network.predict(coding.transform(test.drop(columns="y")))
    return 100 * np.mean(answers != test.y) if table.classes else np.mean((answers - test.y) ** 2), seconds
