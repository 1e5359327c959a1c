#!/usr/bin/env python
from faqsite.cli import main

if __name__ == "__main__":
    main()
