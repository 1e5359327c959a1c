import reprise_compat

reprise_compat.install()
