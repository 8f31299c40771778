# The real programs, on a real disk.

function(keepsake_process_test name script)
  add_test(NAME Process.${name}
    COMMAND bash ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${script} $<TARGET_FILE_DIR:keepsake> ${ARGN})
  set_tests_properties(Process.${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

keepsake_process_test(KillsLoseNothingReportedSaved kill.sh 8)
keepsake_process_test(AFullOrReadOnlyDiskLosesNothing full_disk.sh)
keepsake_process_test(EverySaveToolCommandWorks save_tool.sh)
