# Runs at install time. Node builds the course and the report's page, and the C++ build must work
# without Node, so what is missing of them is made only now.
if(NOT EXISTS ${source}/course/.vitepress/dist/index.html OR
   NOT EXISTS ${source}/build/report-page/page.js)
  execute_process(COMMAND make -C ${source} site report-page RESULT_VARIABLE failed)
  if(failed)
    message(WARNING "`learn` and `--html` will not work, since they need Node to be built. "
                    "`make install` sets that up too.")
  endif()
endif()

# Measurements name the commit that made them, and an installed copy has no history to ask.
execute_process(COMMAND git describe --always --dirty --exclude=* WORKING_DIRECTORY ${source}
                OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(CONFIGURE OUTPUT ${commit_file} CONTENT "${commit}")
