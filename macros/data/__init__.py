"""Reads and checks data/."""

from veneer.macros.data.links import Link
from veneer.macros.data.schemas import schema
from veneer.macros.data.site import DATA_VERSION, SiteData, Survey, load, surveyed

__all__ = ["DATA_VERSION", "Link", "SiteData", "Survey", "load", "schema", "surveyed"]
