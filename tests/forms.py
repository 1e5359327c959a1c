"""Reading a page's form as a browser would send it back."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields, self._open = {}, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "input" and name and attrs.get("type") not in ("submit", "file"):
            if attrs.get("type") != "checkbox" or "checked" in attrs:
                self.fields[name] = [attrs.get("value", "on" if "checked" in attrs else "")]
        elif tag == "textarea":
            self._open = name
            self.fields.setdefault(name, []).append("")
        elif tag == "select":
            self._select = self.fields.setdefault(name, [])
        elif tag == "option" and "selected" in attrs:
            self._select.append(attrs.get("value", ""))

    def handle_endtag(self, tag):
        self._open = None

    def handle_data(self, data):
        if self._open:
            self.fields[self._open][-1] += data.removeprefix("\n")


def fields_of(html):
    """Each field's name, with its list of values."""
    parser = _Fields()
    parser.feed(html)
    return {name: values for name, values in parser.fields.items() if "__prefix__" not in name}
