"""The messages of the latest posts, which spares most commands a query."""

from collections import OrderedDict
from collections.abc import Collection

from bot.store.journal import Posted

_KEPT = 8_192


class RecentPosts:
    def __init__(self) -> None:
        self._posts: OrderedDict[tuple[int, int], Posted] = OrderedDict()

    def add(self, encounter_id: int, entry: int, posted: Posted) -> None:
        self._posts[encounter_id, entry] = posted
        if len(self._posts) > _KEPT:
            self._posts.popitem(last=False)

    def among(self, encounter_id: int, entries: Collection[int]) -> dict[int, Posted]:
        return {entry: posted for entry in entries if (posted := self._posts.get((encounter_id, entry)))}

    def forget(self, encounter_id: int, entries: Collection[int] | None) -> None:
        """With no `entries`, all of the encounter's."""
        for entry in entries or [entry for key, entry in self._posts if key == encounter_id]:
            self._posts.pop((encounter_id, entry), None)
