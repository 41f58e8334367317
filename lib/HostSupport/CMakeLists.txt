add_library(Gen7HostSupport STATIC Files.cpp Process.cpp)
target_include_directories(Gen7HostSupport PUBLIC ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(Gen7HostSupport PUBLIC ${CMAKE_DL_LIBS})
