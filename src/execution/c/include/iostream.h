/* Turbo C++'s streams, from before namespaces. It stands in for iomanip.h and fstream.h too. */
#include <fstream>
#include <iomanip>
#include <iostream>
using namespace std;
