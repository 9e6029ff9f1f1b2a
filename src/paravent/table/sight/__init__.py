"""What a seat may see. Pages, pushes and the API all read a table through `Sight`, and no other way.

Views are built by listing what is allowed: nothing is copied and then blanked.
"""

from paravent.table.sight.reader import Reader
from paravent.table.sight.sight import Sight

__all__ = ["Reader", "Sight"]
