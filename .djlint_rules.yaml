# The formatter joins lines up to this length, but never breaks a longer one.
- rule:
    name: R001
    message: Keep lines to 120 columns.
    flags: re.MULTILINE
    patterns:
      - ^.{121,}$
