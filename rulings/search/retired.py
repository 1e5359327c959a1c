"""Names of release 0.1 that search no longer uses."""

FUSION_OFFSET = 1
