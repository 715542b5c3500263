"""A visit as a conversation for people to read."""

from shopsim._types.actions import Custom
from shopsim._visit.visit import Visit

LOOKUP_LINES = 4


def transcript(visit: Visit) -> str:
    """Write out a visit's conversation, with the effort of each exchange. The agent's look-ups are cut short."""
    spoken = iter(visit.conversation[1:])
    lines = [f"Shopper: {visit.request.text}  ({visit.effort_s - sum(turn.effort_s for turn in visit.turns):g} s)"]
    for turn in visit.turns:
        if isinstance(turn.action, Custom) and not (turn.reply or turn.error):
            lines.append(f"Agent:   {next(spoken)[1]}  ({turn.effort_s:g} s)")
            continue
        speaker, words = next(spoken) if turn.reply else ("", "")
        if speaker == "Agent":
            lines.append(f"Agent:   {words}")
            next(spoken)
        else:
            found = turn.text.partition("\nShopper: ")[0].splitlines() if turn.reply else turn.text.splitlines()
            lines.append(f"Agent:   {turn.action or '(unreadable)'}")
            lines += [f"           {line.partition(' | ')[0]}" for line in found[:LOOKUP_LINES]]
            lines += ["           ..."] * (len(found) > LOOKUP_LINES)
        if turn.reply:
            lines.append(f"Shopper: {turn.reply.text}  ({turn.effort_s:g} s)")
    return "\n".join(lines)
