"""What Word's and Excel's formats share."""

import re

_STRICT_NAMESPACE = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)")


def with_usual_namespaces(xml: bytes) -> bytes:
    """Return a part of a "Strict Open XML" file in the usual format, and any other unchanged."""
    return _STRICT_NAMESPACE.sub(rb"schemas.openxmlformats.org/\1/2006", xml)
