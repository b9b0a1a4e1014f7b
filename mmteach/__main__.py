import sys

from mmteach.classroom.command import main

sys.exit(main())
