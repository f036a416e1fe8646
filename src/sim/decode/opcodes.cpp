#include "sim/decode/opcodes.hpp"

#include <unordered_map>

#include "sim/instructions/families.hpp"

namespace warpwise::sim {
namespace {

// Where integers and floats share an opcode, the type decides.
template <auto Integer, auto Float>
void by_type(Decoder& decoder) {
  decoder.modifiers.type = decoder.take_type();
  ptx::is_float(decoder.modifiers.type) ? Float(decoder) : Integer(decoder);
}

template <auto Decode>
void typed(Decoder& decoder) {
  decoder.modifiers.type = decoder.take_type();
  Decode(decoder);
}

using enum Site::Category;

// Tells the checkers what sort of instruction it is.
template <Site::Category kCategory, auto Decode>
void as(Decoder& decoder) {
  decoder.site().category = kCategory;
  Decode(decoder);
}

void needs_hopper(Decoder& /*decoder*/) {
  throw Refusal("wgmma, bulk copies (TMA) and thread block clusters are not simulated");
}

}  // namespace

void decode_instruction(Decoder& decoder) {
  static const std::unordered_map<std::string_view, void (*)(Decoder&)> kOpcodes = {
      {"abs", by_type<decode_integer_sign, decode_float_sign>},
      {"activemask", decode_activemask},
      {"add", by_type<decode_integer_sum, decode_float_arithmetic>},
      {"addc", typed<decode_integer_sum>},
      {"and", as<kPiecewise, typed<decode_logic>>},
      {"applypriority", decode_hint},
      {"atom", as<kAtomic, decode_atomic>},
      {"bar", decode_barrier},
      {"barrier", decode_barrier},
      {"bfe", as<kPiecewise, typed<decode_bit_field>>},
      {"bfi", as<kPiecewise, typed<decode_bit_field>>},
      {"bfind", typed<decode_bit_search>},
      {"bmsk", typed<decode_bit_field>},
      {"bra", decode_branch},
      {"brev", typed<decode_bit_search>},
      {"brkpt", decode_trap},
      {"brx", decode_branch_table},
      {"call", as<kCall, decode_call>},
      {"clz", typed<decode_bit_search>},
      {"cnot", typed<decode_logic>},
      {"copysign", typed<decode_float_sign>},
      {"cos", typed<decode_float_function>},
      {"cp", as<kAsyncCopy, decode_async_copy>},
      {"createpolicy", decode_cache_policy},
      {"cvt", decode_convert},
      {"cvta", decode_address_conversion},
      {"discard", decode_hint},
      {"div", by_type<decode_integer_division, decode_float_arithmetic>},
      {"dp2a", typed<decode_dot_product>},
      {"dp4a", typed<decode_dot_product>},
      {"elect", decode_elect},
      {"ex2", typed<decode_float_function>},
      {"exit", decode_exit},
      {"fence", decode_fence},
      {"fma", typed<decode_float_arithmetic>},
      {"fns", typed<decode_bit_search>},
      {"getctarank", needs_hopper},
      {"griddepcontrol", decode_hint},
      {"isspacep", decode_space_test},
      {"ld", as<kLoad, decode_load>},
      {"ldmatrix", decode_square_transfer},
      {"ldu", as<kLoad, decode_load>},
      {"lg2", typed<decode_float_function>},
      {"lop3", as<kPiecewise, typed<decode_logic>>},
      {"mad", by_type<as<kPiecewise, decode_integer_product>, decode_float_arithmetic>},
      {"mad24", typed<decode_integer_product>},
      {"madc", typed<decode_integer_product>},
      {"mapa", needs_hopper},
      {"match", decode_match},
      {"max", by_type<decode_integer_extreme, decode_float_extreme>},
      {"mbarrier", decode_mbarrier},
      {"membar", decode_fence},
      {"min", by_type<decode_integer_extreme, decode_float_extreme>},
      {"mma", as<kPiecewise, decode_matrix_product>},
      {"mov", as<kPiecewise, typed<decode_move>>},
      {"movmatrix", decode_square_transfer},
      {"mul", by_type<as<kPiecewise, decode_integer_product>, decode_float_arithmetic>},
      {"mul24", typed<decode_integer_product>},
      {"nanosleep", decode_sleep},
      {"neg", by_type<decode_integer_sign, decode_float_sign>},
      {"not", as<kPiecewise, typed<decode_logic>>},
      {"or", as<kPiecewise, typed<decode_logic>>},
      {"pmevent", decode_hint},
      {"popc", typed<decode_bit_search>},
      {"prefetch", decode_hint},
      {"prefetchu", decode_hint},
      {"prmt", as<kPiecewise, typed<decode_permute>>},
      {"rcp", typed<decode_float_function>},
      {"red", as<kAtomic, decode_atomic>},
      {"redux", decode_warp_reduction},
      {"rem", typed<decode_integer_division>},
      {"ret", decode_return},
      {"rsqrt", typed<decode_float_function>},
      {"sad", typed<decode_absolute_difference>},
      {"selp", as<kPiecewise, typed<decode_select>>},
      {"set", decode_set},
      {"setmaxnreg", needs_hopper},
      {"setp", decode_set_predicate},
      {"shf", as<kPiecewise, typed<decode_funnel_shift>>},
      {"shfl", as<kShuffle, decode_shuffle>},
      {"shl", as<kPiecewise, typed<decode_shift>>},
      {"shr", as<kPiecewise, typed<decode_shift>>},
      {"sin", typed<decode_float_function>},
      {"slct", typed<decode_select_by_sign>},
      {"sqrt", typed<decode_float_function>},
      {"st", as<kStore, decode_store>},
      {"stmatrix", decode_square_transfer},
      {"sub", by_type<decode_integer_sum, decode_float_arithmetic>},
      {"subc", typed<decode_integer_sum>},
      {"suld", decode_surface_access},
      {"suq", decode_texture_query},
      {"sust", decode_surface_access},
      {"szext", typed<decode_bit_field>},
      {"tanh", typed<decode_float_function>},
      {"tensormap", needs_hopper},
      {"testp", typed<decode_float_test>},
      {"tex", decode_texture_read},
      {"tld4", decode_texture_read},
      {"trap", decode_trap},
      {"txq", decode_texture_query},
      {"vabsdiff", decode_video},
      {"vabsdiff2", decode_video},
      {"vabsdiff4", decode_video},
      {"vadd", decode_video},
      {"vadd2", decode_video},
      {"vadd4", decode_video},
      {"vavrg2", decode_video},
      {"vavrg4", decode_video},
      {"vmax", decode_video},
      {"vmax2", decode_video},
      {"vmax4", decode_video},
      {"vmin", decode_video},
      {"vmin2", decode_video},
      {"vmin4", decode_video},
      {"vote", as<kPiecewise, decode_vote>},
      {"vset", decode_video},
      {"vset2", decode_video},
      {"vset4", decode_video},
      {"vshl", decode_video},
      {"vshr", decode_video},
      {"vsub", decode_video},
      {"vsub2", decode_video},
      {"vsub4", decode_video},
      {"wgmma", needs_hopper},
      {"wmma", as<kPiecewise, decode_wmma>},
      {"xor", typed<decode_logic>},
  };
  const auto found = kOpcodes.find(decoder.opcode());
  if (found == kOpcodes.end()) throw Refusal("this instruction is not simulated");
  found->second(decoder);
}

}  // namespace warpwise::sim
