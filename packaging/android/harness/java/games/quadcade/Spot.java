package games.quadcade;

/** In pixels from the top left. */
record Spot(float x, float y) {
    Spot towards(Spot other, float share) {
        return new Spot(x + (other.x - x) * share, y + (other.y - y) * share);
    }
}
