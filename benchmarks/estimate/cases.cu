// Times one ladder's rungs at a size that a card and the simulator both run, each between two
// events and with nothing in the L2 cache. scripts/validate-estimate names the ladder with -D.
#include <cstdio>
#include <string>
#include <vector>

#include "common/csv.hpp"
#include "common/files.hpp"
#include "common/timing.cuh"

namespace ladder {
struct SizedCase {
  std::string name;
  std::vector<Variant> rungs;
};
}  // namespace ladder

// clang-format off
#if defined(LADDER_bfs)
#include "bfs/ladder.cuh"
#define CASES {"bfs_rmat_17", [] { \
  const HostCsr graph = undirected_graph(rmat(17)); \
  return make_instance(graph, choose_sources(graph, 1)[0]).variants(kRungs); }()}
#elif defined(LADDER_convolution)
#include "convolution/ladder.cuh"
#define CASES {"convolution_5x5_2048", make_instance({2048, 2048}).variants(kRungs)}
#elif defined(LADDER_fdtd)
#include "fdtd/ladder.cuh"
#define CASES {"fdtd_2d_2048", make_plane({2048, 2048}, Filling::kVacuum).variants(kPlaneRungs)}, \
              {"fdtd_3d_128", make_box({128, 128, 128}, Filling::kVacuum).variants()}
#elif defined(LADDER_histogram)
#include "histogram/ladder.cuh"
#define CASES {"histogram_uniform_2^23", make_instance(1 << 23, kUniform).variants(kRungs)}, \
              {"histogram_skewed_2^23", make_instance(1 << 23, kSkewed).variants(kRungs)}
#elif defined(LADDER_image)
#include "image/ladder.cuh"
#define CASES {"grayscale_4000x3000", make_gray({4000, 3000}).variants(kGrayRungs)}, \
              {"blur_5x5_2048", make_blur({2048, 2048}).variants(kBlurRungs)}, \
              {"matmul_f32_512", make_float_product({512, 512, 512}).variants(kMatmulRungs)}
#elif defined(LADDER_matmul)
#include "matmul/ladder.cuh"
#define CASES {"matmul_f32_1024x2048x128", make_float_product({1024, 2048, 128}).variants(kRungs)}
#elif defined(LADDER_matmul_bf16)
#include "matmul_bf16/ladder.cuh"
#define CASES {"matmul_bf16_1024x2048x1024", make_instance({1024, 2048, 1024}).variants(kRungs)}
#elif defined(LADDER_merge)
#include "merge/ladder.cuh"
#define CASES {"merge_u32_2x2^21", make_instance({1 << 21, 1 << 21}).variants(kRungs)}
#elif defined(LADDER_reduce)
#include "reduce/ladder.cuh"
#define CASES {"reduce_f32_2^23", make_instance(1 << 23).variants(kRungs)}
#elif defined(LADDER_scan)
#include "scan/ladder.cuh"
#define CASES {"scan_u32_2^22", make_instance(1 << 22).variants(kRungs)}
#elif defined(LADDER_softmax)
#include "softmax/ladder.cuh"
#define CASES {"softmax_f32_2048", make_softmax(2048, 2048).variants(kRungs)}, \
              {"layer_norm_f32_2048", make_layer_norm(2048, 2048).variants(kLayerNormRungs)}
#elif defined(LADDER_sort)
#include "sort/ladder.cuh"
#define CASES {"sort_u32_2^20", make_instance(1 << 20).variants(kRungs)}
#elif defined(LADDER_spmv)
#include "spmv/ladder.cuh"
#define CASES {"spmv_27pt_48", products(with_random_values(grid_27pt(48)))}, \
              {"spmv_rmat_17", products(random_matrix(rmat(17)))}
namespace ladder {
std::vector<Variant> products(const HostCsr& a) {
  std::vector<std::string> skipped;
  return Product(a).variants(rungs_for(a, skipped));
}
}  // namespace ladder
#elif defined(LADDER_stencil)
#include "stencil/ladder.cuh"
#define CASES {"stencil_7pt_192", make_instance({192, 192, 192}).variants(kRungs)}
#elif defined(LADDER_transpose)
#include "transpose/ladder.cuh"
#define CASES {"transpose_f32_4096x2048", make_instance(4096, 2048).variants(kRungs)}
#else
#include "add/ladder.cuh"
#define CASES {"add_f32_2^23", make_instance(1 << 23).variants(kRungs)}
#endif
// clang-format on

namespace ladder {

// The simulator gives the same time every run, and has no need of a warm-up.
Timing time_rung(const Variant& rung, Stopwatch& stopwatch) {
  rung.workspace->reset_outputs(0);
  std::vector<double> samples_ms = {stopwatch.time_once(rung)};
  require_no_fault(rung.workspace->check_outputs(0), rung.name);
#ifndef WARPWISE_SIMULATED
  samples_ms.resize(kRounds * kSamplesPerRound);
  for (double& ms : samples_ms) ms = stopwatch.time_once(rung);
#endif
  return summarize(samples_ms);
}

void time_cases(const std::string& commit) {
  const std::vector<SizedCase> cases = {CASES};
  for (const SizedCase& sized : cases) {
    for (const Variant& rung : sized.rungs) {
      if (rung.set_up) cuda_check(rung.set_up(0), rung.name);
    }
  }
  Stopwatch stopwatch;
  std::vector<CaseResults> results;
  for (const SizedCase& sized : cases) {
    results.push_back({sized.name, {}});
    for (const Variant& rung : sized.rungs) {
      results.back().results.push_back(
          {rung.name, rung.role, rung.work, time_rung(rung, stopwatch)});
    }
  }
  const Provenance from{device_name(), driver_version(), toolkit_version(), commit};
  std::fputs(format_csv(results, from).c_str(), stdout);
}

}  // namespace ladder

int main(int argc, char** argv) {
  return ladder::exit_status_of([&] { ladder::time_cases(argc > 1 ? argv[1] : "unknown"); });
}
