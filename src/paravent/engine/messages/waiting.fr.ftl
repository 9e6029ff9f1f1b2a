terms-changed = Ce qui était proposé a changé entre-temps.
requested-against = Opposition : { $check }, contre { $rival }
