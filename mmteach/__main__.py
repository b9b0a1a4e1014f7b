import sys

from mmteach.cli.command import main

sys.exit(main())
