__global__ void halve(const unsigned char* picture, int width, int height, int pitch,
                      unsigned char* small) {
  // TODO: find this thread's pixel of `small`, and work out its three bytes.
}

void solve(const unsigned char* picture, int width, int height, int pitch, unsigned char* small) {
  // TODO: choose a block, and a grid that covers `small`.
  halve<<<1, 1>>>(picture, width, height, pitch, small);
}
