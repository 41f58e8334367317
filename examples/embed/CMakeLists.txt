cmake_minimum_required(VERSION 3.25)
project(Embed CXX)

find_package(Gen7 REQUIRED)

add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE Gen7::Target Gen7::Runtime)
