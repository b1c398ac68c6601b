"""Reads and checks data/."""

from veneer.macros.data.links import Link
from veneer.macros.data.schemas import schema
from veneer.macros.data.site import DATA_VERSION, SiteData, load

__all__ = ["DATA_VERSION", "Link", "SiteData", "load", "schema"]
