#!/bin/sh
# One short live scenario with its fix, for continuous integration. It needs `pnpm build` first.
exec bash "$(dirname "$0")/run.sh" --skip-if-unable service-account-missing
