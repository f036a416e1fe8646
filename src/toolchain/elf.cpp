#include "toolchain/elf.hpp"

#include <elf.h>

#include <cstring>

#include "toolchain/error.hpp"
#include "toolchain/files.hpp"

namespace warpwise::toolchain {
namespace {

class ElfFile {
 public:
  explicit ElfFile(const fs::path& path) : path_(path), bytes_(read_file(path)) {
    if (!bytes_.starts_with(ELFMAG "\2")) {
      throw Error("{} is not a compiled 64-bit Linux program (ELF)", path.string());
    }
  }

  bool contains(std::string_view text) const {
    return memmem(bytes_.data(), bytes_.size(), text.data(), text.size()) != nullptr;
  }

  template <typename Entry>
  std::vector<Entry> table(std::uint64_t offset, std::uint64_t size) const {
    const std::string_view bytes = slice(offset, size);
    std::vector<Entry> entries(size / sizeof(Entry));
    if (!entries.empty()) std::memcpy(entries.data(), bytes.data(), entries.size() * sizeof(Entry));
    return entries;
  }

  std::string string(const Elf64_Shdr& strings, std::uint64_t index) const {
    const std::string_view all = slice(strings.sh_offset, strings.sh_size);
    require(index < all.size());
    return std::string(all.substr(index, all.find('\0', index) - index));
  }

  void require(bool sound) const {
    if (!sound) throw Error("{} is damaged or cut short; build it again", path_.string());
  }

 private:
  std::string_view slice(std::uint64_t offset, std::uint64_t size) const {
    require(offset <= bytes_.size() && size <= bytes_.size() - offset);
    return std::string_view(bytes_).substr(offset, size);
  }

  fs::path path_;
  std::string bytes_;
};

}  // namespace

Linkage read_linkage(const fs::path& program) {
  const ElfFile file(program);
  const Elf64_Ehdr header = file.table<Elf64_Ehdr>(0, sizeof(Elf64_Ehdr)).front();
  const auto sections = file.table<Elf64_Shdr>(header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr));

  Linkage linkage;
  for (const Elf64_Shdr& section : sections) {
    if (section.sh_type != SHT_DYNAMIC && section.sh_type != SHT_DYNSYM) continue;
    file.require(section.sh_link < sections.size());
    const Elf64_Shdr& strings = sections[section.sh_link];
    if (section.sh_type == SHT_DYNAMIC) {
      for (const Elf64_Dyn& entry : file.table<Elf64_Dyn>(section.sh_offset, section.sh_size)) {
        if (entry.d_tag == DT_NEEDED)
          linkage.libraries.push_back(file.string(strings, entry.d_un.d_val));
        linkage.has_rpath |= entry.d_tag == DT_RPATH;
      }
    } else {
      for (const Elf64_Sym& symbol : file.table<Elf64_Sym>(section.sh_offset, section.sh_size)) {
        if (symbol.st_name == 0) continue;
        (symbol.st_shndx == SHN_UNDEF ? linkage.symbols : linkage.exports)
            .push_back(file.string(strings, symbol.st_name));
      }
    }
  }
  // Stripping removes the static runtime's symbols, but not the names of the driver that it loads
  // and of the errors that it reports.
  linkage.has_static_cudart =
      file.contains("libcuda.so.1") && file.contains("cudaErrorInsufficientDriver");
  return linkage;
}

}  // namespace warpwise::toolchain
