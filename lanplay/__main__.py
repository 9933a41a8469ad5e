import sys

from lanplay.cli import main

sys.exit(main())
