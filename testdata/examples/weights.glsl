float Weight(float distance) {
  double spread = 2.0;
  return exp(-distance * distance / float(spread)) / 2.5;
}
