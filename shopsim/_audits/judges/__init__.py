"""The test for judges: good responses, copies with one planted defect, and how a judge does on them."""
