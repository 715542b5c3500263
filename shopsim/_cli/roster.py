"""The list of agents, for the terminal."""

from shopsim._runner.plugins import Listing, list_agents

_NAME_WIDTH = 24


def roster() -> str:
    listings = list_agents()
    working = [each for each in listings if each.problem is None]
    sections = {
        "Built in": [_line(each) for each in working if each.package is None],
        "Plugins": [_line(each) for each in working if each.package] or ["  None. `shopsim new-agent` writes one."],
        "Broken": [f"  {each.name} [{each.package or 'shopsim'}]: {each.problem}" for each in listings if each.problem],
    }
    return "\n\n".join("\n".join([title, *lines]) for title, lines in sections.items() if lines)


def _line(listing: Listing) -> str:
    call = listing.name + listing.arguments
    head = call.ljust(_NAME_WIDTH) if len(call) <= _NAME_WIDTH else f"{call}\n  {'':{_NAME_WIDTH}}"
    return f"  {head}  {listing.description}" + f" [{listing.package}]" * bool(listing.package)
