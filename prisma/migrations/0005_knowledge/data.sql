UPDATE Identity SET repacking = true;
