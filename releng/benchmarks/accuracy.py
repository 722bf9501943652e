#!/usr/bin/env python3
"""Measures the tables of docs/accuracy.md through ./perceptron. Run it from the project's root."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, stdev

# Trainer and settings, then the survey's training MSE, test accuracy in percent, and epochs.
TABLE_1 = [
    ("rprop", 0.025, 96.00, 991),
    ("lm", 0.007, 100.00, 239),
    ("bfgs", 0.015, 93.33, 155),
    ("oss", 0.027, 96.53, 1000),
    ("scg", 0.016, 95.40, 903),
    ("cg --set restart=powell-beale", 0.028, 95.27, 439),
    ("cg --set beta=fletcher-reeves", 0.021, 95.87, 563),
    ("cg", 0.021, 96.27, 573),
]
LEAST_ACCURACY = 94

# File and hidden units, then Prechelt's squared-error percentage, its deviation, and error rate.
PROBEN1 = [
    ("cancer1", "4,2", 1.32, 0.13, 1.38),
    ("diabetes1", "32", 16.99, 0.91, 24.10),
    ("gene1", "4,2", 8.66, 1.28, 16.67),
    ("glass1", "16,8", 9.24, 0.32, 32.70),
    ("soybean1", "16,8", 2.10, 0.07, 29.40),
    ("thyroid1", "16,8", 1.28, 0.12, 2.38),
    ("building1", "16", 1.36, 0.63, None),
]

# In the wider list, a table of this many rows gets one seed: it is slow, and its test part is large.
MANY_ROWS = 3000


def train(file, options, *more):
    """The results of `perceptron train` on one thread, one for each run."""
    command = ["./perceptron", "train", file, *options.split(), *more, "--threads", "1", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*titles):
    print_row(*titles)
    print_row(*["---"] * len(titles))


def verdict(met):
    return "yes" if met else "**no**"


def table1(args):
    print_header("Trainer", "Training MSE", "Paper", "Test accuracy %", "Paper", "Epochs", "Paper", "Met")
    for trainer, paper_mse, paper_accuracy, paper_epochs in TABLE_1:
        runs = train(
            args.data / "iris/iris.data",
            "--target 5 --hidden 4 --activation logistic --output-activation linear --bipolar"
            f" --goal 0.001 --epochs 1000 --split 80/0/20 --repeat {args.seeds} --trainer {trainer}",
        )
        mse = mean(run["train"]["mse"] for run in runs)
        accuracy = 100 * mean(run["test"]["accuracy"] for run in runs)
        print_row(
            f"`{trainer}`",
            f"{mse:.4f}",
            paper_mse,
            f"{accuracy:.2f}",
            f"{paper_accuracy:.2f}",
            round(mean(run["epochs"] for run in runs)),
            paper_epochs,
            verdict(mse <= paper_mse and accuracy >= LEAST_ACCURACY),
        )


def proben1(args):
    settings = "init=uniform init-range=0.01 first-step=0.005 first-step-max=0.02 min-step=0 patience=0 gl=5 min-progress=0.1"
    print_header("File", "Hidden", "Squared error %", "Prechelt", "Misclassified %", "Prechelt", "Met")
    for name, hidden, his_error, his_deviation, his_rate in PROBEN1:
        runs = train(
            args.data / f"proben1/{name}.dt",
            f"--hidden {hidden} --activation softsign --output-activation linear --loss mse"
            f" --scale none --trainer rprop --epochs 3000 --repeat {args.seeds}",
            *(f"--set={setting}" for setting in settings.split()),
        )
        errors = [100 * run["test"]["mse"] for run in runs]
        print_row(
            name,
            hidden,
            f"{mean(errors):.2f} ± {stdev(errors):.2f}",
            f"{his_error:.2f} ± {his_deviation:.2f}",
            f"{100 * mean(1 - run['test']['accuracy'] for run in runs):.2f}" if his_rate else "",
            f"{his_rate:.2f}" if his_rate else "",
            verdict(mean(errors) <= his_error + 2 * his_deviation),
        )


def auto_on(table, known, test, seed):
    """The test error and seconds of `auto`, which takes its validation rows from the known ones."""
    with tempfile.TemporaryDirectory() as folder:
        known_file, test_file = Path(folder, "known.csv"), Path(folder, "test.csv")
        known.to_csv(known_file, index=False)
        test.to_csv(test_file, index=False)
        options = f"--target y --split 70/15/15 --seed {seed}" + (" --categorical y" if table.classes else "")
        (run,) = train(known_file, options, "--test", test_file)
    return 100 * (1 - run["test"]["accuracy"]) if table.classes else run["test"]["mse"], run["seconds"]


def auto(args):
    import accuracy_tables as tables  # Only this command needs scikit-learn and pandas.

    print_header("Table", "Rows", "Error", "`auto`", "scikit-learn", "Wins–losses", "`auto` s", "scikit-learn s")
    for table in (tables.wider if args.wide else tables.named)(args.data):
        if args.only not in table.name:
            continue
        ours, theirs = [], []
        seeds = args.seeds if len(table.frame) < MANY_ROWS or not args.wide else 1
        for seed in range(args.first_seed, args.first_seed + seeds):
            known, test = table.split(seed)
            ours.append(auto_on(table, known, test, seed))
            theirs.append(tables.scikit_learn_on(table, known, test, seed))
        (our_error, our_time), (their_error, their_time) = (map(mean, zip(*runs)) for runs in (ours, theirs))
        leads = [round(their[0] - our[0], 9) for our, their in zip(ours, theirs)]
        print_row(
            table.name,
            len(table.frame),
            "% wrong" if table.classes else "MSE",
            f"{our_error:.4g}",
            f"{their_error:.4g}",
            f"{sum(lead > 0 for lead in leads)}–{sum(lead < 0 for lead in leads)}",
            f"{our_time:.1f}",
            f"{their_time:.1f}",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for measure, seeds, summary in [
        (table1, 50, "eight trainers on Iris, beside the survey's Table 1"),
        (proben1, 20, "Rprop on the Proben1 files, beside Prechelt's results"),
        (auto, 5, "the trainer auto beside scikit-learn's MLP"),
    ]:
        command = commands.add_parser(measure.__name__, help=summary)
        command.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"), help="the data folder")
        command.add_argument("--seeds", type=int, default=seeds, help=f"runs for each row; default {seeds}")
        command.set_defaults(measure=measure)
        if measure is auto:
            command.add_argument("--first-seed", type=int, default=101, help="default 101")
            command.add_argument("--wide", action="store_true", help="use the wider list of tables")
            command.add_argument("--only", default="", metavar="TEXT", help="only tables with this in their name")
    args = parser.parse_args()
    args.measure(args)


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    main()
