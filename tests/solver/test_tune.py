from bench.solver.tune import main


def test_the_tuner_keeps_only_better_costs(capsys):
    main(["freecell", "quick", "--deals", "3", "--tries", "8", "--nodes", "1000"])
    *steps, old, new = capsys.readouterr().out.splitlines()
    scores = [float(step.split(": ")[1]) for step in steps]
    assert len(scores) > 1
    assert scores == sorted(scores, reverse=True)
    assert old.partition("Costs")[2] != new.partition("Costs")[2]
