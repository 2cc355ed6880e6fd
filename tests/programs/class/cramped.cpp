//wheel puzzle {lab 7}
#include<iostream>
#include<iomanip>
#include<string>
#include<time.h>
using namespace std;
const int MAX_CIRCLES=11,CENTER_CIRCLE_INDEX=10;
void fillTheWheel(int[]);
void displayWheelContents(int[]);
void randomizeTheContents(int,int[]);
bool matchingSums(int[]);
int main(){
int arr[MAX_CIRCLES]={0};
int tries=0;
unsigned seed=time(0);
srand(seed);
fillTheWheel(arr);
while(matchingSums(arr)==false){
tries+=1;
//cout<<"test "<<tries<<endl;
randomizeTheContents(MAX_CIRCLES,arr);
}
string message="After "+to_string(tries)+" unsuccessful attempts, the following solution was found:";
cout<<message<<endl;
displayWheelContents(arr);
return 0;}
void fillTheWheel(int arr[]){
int num=1;
for(int i=0;i<MAX_CIRCLES;i++){arr[i]=num;num++;}}
void displayWheelContents(int arr[]){
cout<<"* Outside circles (clockwise from the top):"<<endl<<endl;
for(int i=0;i<10;i++){cout<<right<<setw(4)<<arr[i];}
cout<<endl<<endl<<endl;
cout<<"* Center circle: "<<arr[CENTER_CIRCLE_INDEX]<<endl;}
void randomizeTheContents(int n,int arr[]){
for(int a=0;a<n;a++){
int b=rand()%n;
int t=arr[a];arr[a]=arr[b];arr[b]=t;}}
GIVEN
